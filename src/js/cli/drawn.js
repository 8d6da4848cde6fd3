// `--room-types` and `--templates`: finds drawn rooms, and the files that they name, and reads them.

import { readdir } from "node:fs/promises";
import { dirname, extname, join, parse, resolve } from "node:path";
import { missingFiles } from "../art/files.js";
import { imageHolders } from "../art/tiles.js";
import { roomTypeFromTiled, templateFromTiled, templatesFromLdtk } from "../node.js";
import { refusal } from "../tiled/refusal.js";
import { readText } from "./files.js";

/** @import { Diagnostic, DrawnTemplate, InputError, ReadOptions, Reporting, RoomType } from "../api.js" */
/** @import { Finding } from "./report.js" */
/** @import { Flags } from "./usage.js" */
/**
 * @typedef {object} Drawn
 * @property {Record<string, RoomType>} roomTypes
 * @property {Record<string, DrawnTemplate>} templates The paths of their images are absolute.
 * @property {Record<string, string>} maps The file of each room type or template.
 * @property {string[]} inputs Every file that was read or that the art names.
 * @property {Finding[]} findings
 */

// Best first.
const EXTENSIONS = [".tmj", ".json", ".tmx"];

/**
 * The rooms that the flags name. A name with no map is left out.
 * @param {Flags} flags
 * @param {string[]} [names] A scenario's types, which spare the other maps the reading. A dungeon takes them all.
 * @returns {Promise<Drawn>}
 */
export async function readDrawn({ templates: source, roomTypes: folder, solid, marks, unmarked }, names) {
  const [roomTypes, templates, maps] = [0, 1, 2].map(() => Object.create(null));
  /** @type {Drawn} */
  const drawn = { roomTypes, templates, maps, inputs: [], findings: [] };
  const isProject = extname(source ?? "").toLowerCase() === ".ldtk";
  const options = {
    solid: { layers: solid?.layers, [isProject ? "values" : "tiles"]: solid?.numbers },
    marks,
    unmarked,
  };
  if (isProject) {
    const levels = await read(source, templatesFromLdtk, options, drawn);
    for (const [name, level] of names
      ? matched(names, Object.keys(levels), [""])
      : Object.keys(levels).map((it) => [it, it])) {
      [templates[name], maps[name]] = [levels[level], source];
      if (names) roomTypes[name] = roomTypeOf(levels[level], options);
    }
  } else if (source) {
    for (const [name, file] of await mapsIn(source, names)) {
      // A scenario's room has its walls where the geometry says, so what is wrong with the painted ones does not matter.
      const isHeeded = (/** @type {Diagnostic} */ { code }) => !names || code !== "bad-template";
      try {
        [templates[name], maps[name]] = [await read(file, templateFromTiled, options, drawn, isHeeded), file];
      } catch (error) {
        const [fault] = /** @type {InputError} */ (error).diagnostics ?? [];
        if (names || !fault) throw error;
        drawn.findings.push({
          ...fault,
          file: "doorwright",
          severity: "warning",
          message: `${fault.message} It is not used.`,
        });
      }
    }
  }
  for (const [name, { art }] of Object.entries(drawn.templates)) {
    for (const holder of art.tilesets.flatMap(imageHolders)) {
      drawn.inputs.push((holder.image = resolve(dirname(maps[name]), String(holder.image))));
    }
  }
  const typesFolder = folder ?? (isProject ? undefined : source);
  for (const [name, file] of names && typesFolder ? await mapsIn(typesFolder, names) : []) {
    [roomTypes[name], maps[name]] = [await read(file, roomTypeFromTiled, options, drawn), file];
  }
  return drawn;
}

/** @type {(dir: string, names?: string[]) => Promise<string[][]>} The name and the path of each map. */
async function mapsIn(dir, names) {
  const files = await readdir(dir).catch(({ code }) => {
    throw refusal(`Cannot read the folder ${dir} (${code}). Name the folder that holds the rooms' Tiled maps.`);
  });
  const found = [];
  const candidates = files.sort().filter((file) => EXTENSIONS.includes(extname(file).toLowerCase()));
  const all = new Set(candidates.map((file) => parse(file).name));
  for (const [name, file] of matched(names ?? [...all], candidates, EXTENSIONS)) {
    // Among a dungeon's maps, other JSON may be its config or a tileset.
    const isMap =
      names || extname(file).toLowerCase() !== ".json" || /"tilelayer"/.test(await readText(join(dir, file)));
    if (isMap) found.push([name, join(dir, file)]);
  }
  return found;
}

/** @type {(names: string[], files: string[], endings: string[]) => string[][]} Each name with its file, in any letter case. */
function matched(names, files, endings) {
  const [exact, byLowerCase] = [new Set(files), new Map(files.map((file) => [file.toLowerCase(), file]))];
  const find = (/** @type {string} */ file) => (exact.has(file) ? file : byLowerCase.get(file.toLowerCase()));
  return [...new Set(names)].flatMap((name) => {
    const file = endings.map((ending) => find(name + ending)).find(Boolean);
    return file ? [[name, file]] : [];
  });
}

/**
 * Reads a file, and again with each other file that the library says it needs.
 * @template Result
 * @param {string} file
 * @param {(text: string, options: ReadOptions & Reporting) => Result} reader
 * @param {ReadOptions} options
 * @param {Drawn} drawn
 * @param {(diagnostic: Diagnostic) => boolean} [isHeeded]
 * @returns {Promise<Result>}
 */
async function read(file, reader, options, { inputs, findings }, isHeeded = () => true) {
  const [text, files] = [await readText(file), Object.create(null)];
  inputs.push(file);
  for (;;) {
    /** @type {Diagnostic[]} */
    const said = [];
    let result;
    try {
      result = reader(text, { ...options, files, onDiagnostic: (diagnostic) => said.push(diagnostic) });
    } catch (error) {
      said.push(.../** @type {InputError} */ (error).diagnostics);
      if (said[0].code !== "missing-file")
        throw refusal(`${file}: ${/** @type {Error} */ (error).message}`, said[0].code);
    }
    const missing = missingFiles(said);
    if (result && missing.length === 0) {
      findings.push(...said.filter(isHeeded).map((diagnostic) => ({ file, ...diagnostic })));
      return result;
    }
    for (const name of missing) {
      try {
        inputs.push(resolve(dirname(file), name));
        files[name] = await readText(resolve(dirname(file), name));
      } catch (error) {
        // A room type can do without.
        if (!result) throw refusal(`${file}: ${/** @type {Error} */ (error).message}`, "missing-file");
        findings.push(...said.map((diagnostic) => ({ file, ...diagnostic })));
        return result;
      }
    }
  }
}

/** @type {(template: DrawnTemplate, options: ReadOptions) => RoomType} With the template's doorways as its marks. */
function roomTypeOf({ rows, art: { room } }, options) {
  const own = rows.slice(room.y, room.y + room.height).flatMap((row) => [...row.slice(room.x, room.x + room.width)]);
  const doors = { type: "tilelayer", name: "doors", data: own.map((letter) => Number(letter === "+")) };
  return roomTypeFromTiled({ width: room.width, height: room.height, layers: [doors] }, options);
}
