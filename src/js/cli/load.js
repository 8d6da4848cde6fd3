// From a file to a level or a dungeon, with each diagnostic traced back to its place in the text.

import { parse as parseValue } from "jsonc-parser";
import { parse, placeOf, roomPointers } from "../locate.js";
import { generate, generateDungeon } from "../node.js";
import { nameOf, readText } from "./files.js";

/** @import { Diagnostic, Dungeon, InputError, Level } from "../api.js" */
/** @import { Finding } from "./report.js" */
/** @import { Flags } from "./usage.js" */

/**
 * `level` is missing if the scenario was refused. `maps` has the file of each room type that was read from one.
 * @type {(file: string, flags: Flags) => Promise<{ level?: Level, findings: Finding[], maps: Record<string, string> }>}
 */
export async function loadLevel(file, { seed, noHallways, roomTypes: folder }) {
  const text = await readText(file);
  const { roomTypes, files: maps } = await loadRoomTypes(folder, text);
  const options = { seed: seed ?? 0, hallways: !noHallways, roomTypes };
  const { world: level, diagnostics } = attempt(() => generate(text, { ...options, log: "none" }));
  return { level, maps, findings: trace(diagnostics, nameOf(file), text) };
}

/**
 * The types that a scenario's text uses, from the maps in `folder` if there is one.
 * @param {string | undefined} folder
 * @param {string} text
 */
export async function loadRoomTypes(folder, text) {
  if (!folder) return { roomTypes: {}, files: {} };
  return (await import("./room-types.js")).readRoomTypes(folder, typeNames(text));
}

/**
 * `settings` take the place of the file's own. A refusal of one is thrown, since it is a fault of usage.
 * @type {(file: string | undefined, settings: Flags) => Promise<{ dungeon?: Dungeon, findings: Finding[] }>}
 */
export async function loadDungeon(file, settings) {
  const text = file === undefined ? "{}" : await readText(file);
  const config = objectIn(text);
  // Text that is no object goes in as it is, for the library to say what is wrong with it.
  const { world: dungeon, diagnostics } = attempt(() =>
    generateDungeon(config ? { ...config, ...settings, log: "none" } : text),
  );
  const isOfFlag = (/** @type {Diagnostic} */ { path = "" }) => !file || Object.hasOwn(settings, path.slice(1));
  const ofFlags = diagnostics.filter(isOfFlag);
  if (!dungeon && ofFlags.length > 0) throw new Error(ofFlags[0].message);
  const ofFile = diagnostics.filter((diagnostic) => !isOfFlag(diagnostic));
  const findings = ofFlags.map((diagnostic) => ({ file: "doorwright", ...diagnostic }));
  return { dungeon, findings: file ? findings.concat(trace(ofFile, nameOf(file), text)) : findings };
}

/**
 * @template {Level | Dungeon} World
 * @param {() => World} make
 * @returns {{ world?: World, diagnostics: Diagnostic[] }}
 */
function attempt(make) {
  try {
    const world = make();
    return { world, diagnostics: world.diagnostics };
  } catch (error) {
    const { diagnostics } = /** @type {InputError} */ (error);
    if (!diagnostics) throw error;
    return { diagnostics };
  }
}

/** @type {(diagnostics: Diagnostic[], file: string, text: string) => Finding[]} */
function trace(diagnostics, file, text) {
  /** @type {ReturnType<typeof parse>} */
  let root;
  /** @type {Map<string, string> | undefined} */
  let pointers;
  return diagnostics.map((diagnostic) => {
    if (diagnostic.line !== undefined) return { file, ...diagnostic };
    const { path, rooms } = diagnostic;
    // A problem of the layout has no path, and is shown at the first of its rooms that the text has.
    const pointer =
      path ?? rooms.map((id) => (pointers ??= roomPointers((root ??= parse(text)))).get(id)).find(Boolean);
    return {
      file,
      ...diagnostic,
      ...(pointer ? placeOf(text, pointer, (root ??= parse(text))) : { line: 1, column: 1 }),
    };
  });
}

/** @type {(text: string) => string[]} */
function typeNames(text) {
  const types = Object.values(objectIn(text)?.rooms ?? {}).map((room) => room?.type);
  return [...new Set(types.filter((type) => typeof type === "string"))];
}

/** @type {(text: string) => Record<string, any> | undefined} */
function objectIn(text) {
  /** @type {import("jsonc-parser").ParseError[]} */
  const errors = [];
  try {
    const value = parseValue(text, errors, { allowTrailingComma: true });
    return errors.length === 0 && value && typeof value === "object" && !Array.isArray(value) ? value : undefined;
  } catch {
    // The parser recurses, so it overflows on nesting that the library will refuse.
    return undefined;
  }
}
