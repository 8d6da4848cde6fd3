// Tells a scenario or a dungeon config from the other files that are near at hand, some of which the library would read as one.
import { parse } from "../../src/js/locate.js";
import { dungeonIn } from "../../src/js/peek.js";
import { Json } from "./json.js";

const REFUSALS = {
  empty: "It is empty. To start a level from nothing, choose New.",
  map: "It is a Tiled map, whose file name is needed to name its room type. Drop or open the file itself.",
  dungeon: "It is an exported dungeon, for a game to load. To make it again, open its config and enter its seed.",
  level: "It is an exported level, for a game to load. Open the scenario that it was made from.",
};

/** @type {(text: string) => keyof typeof REFUSALS | undefined} Undefined for a scenario or a config, however broken. */
export function kindOf(text) {
  if (text.trim() === "") return "empty";
  const root = rootOf(text);
  if (!root) return undefined;
  if (root.get("type")?.data === "map" && !root.get("rooms")) return "map";
  // A scenario may have any field of the game's, so it takes several to tell.
  if (!["ok", "seed", "doors", "diagnostics"].every((field) => root.get(field))) return undefined;
  return root.get("map") ? "dungeon" : "level";
}

/**
 * Which document a text is, however broken, or undefined if it could be either.
 * @type {(text: string) => "scenario" | "dungeon" | undefined}
 */
export function documentKindOf(text) {
  if (dungeonIn(text).config) return "dungeon";
  return /"(startRoom|connections|exits)"|"rooms"\s*:\s*\{/.test(text) ? "scenario" : undefined;
}

/** @param {string} text */
export function refuseOtherKinds(text) {
  const kind = kindOf(text);
  if (kind) throw new Error(REFUSALS[kind]);
}

/** @param {string} text */
function rootOf(text) {
  try {
    const node = parse(text);
    const root = node && new Json(text, node);
    return root?.members.length ? root : undefined;
  } catch {
    // The text is too broken or too deep to look into, and the library will say where.
    return undefined;
  }
}
