// `--room-types DIR`: finds and reads the Tiled map of each room type.

import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { refusal } from "../tiled/refusal.js";
import { roomTypeFromTiled } from "../tiled/room-type.js";
import { readText } from "./files.js";

/** @import { Diagnostic, RoomType } from "../api.js" */

// Best first. A map that exists only as TMX is looked for too, so that its author is told to export it.
const EXTENSIONS = [".tmj", ".json", ".tmx"];

/**
 * A type with no map is left out, and files that no type names are not read.
 * @param {string} dir
 * @param {Iterable<string>} typeNames
 * @returns {Promise<{ roomTypes: Record<string, RoomType>, files: Record<string, string> }>} Paths start with `dir`.
 */
export async function readRoomTypes(dir, typeNames) {
  const names = await readdir(dir).catch(({ code }) => {
    throw refusal(`Cannot read the folder ${dir} (${code}). Name the folder that holds the rooms' Tiled maps.`);
  });
  const byLowerCase = new Map(names.sort().map((name) => [name.toLowerCase(), name]));
  const exact = new Set(names);
  const find = (/** @type {string} */ name) => (exact.has(name) ? name : byLowerCase.get(name.toLowerCase()));

  const roomTypes = [];
  const files = [];
  for (const type of new Set(typeNames)) {
    const name = EXTENSIONS.map((extension) => find(type + extension)).find(Boolean);
    if (!name) continue;
    const file = join(dir, name);
    roomTypes.push([type, await readRoomType(file)]);
    files.push([type, file]);
  }
  return { roomTypes: Object.fromEntries(roomTypes), files: Object.fromEntries(files) };
}

/** @param {string} file */
async function readRoomType(file) {
  const text = await readText(file);
  try {
    return roomTypeFromTiled(text);
  } catch (error) {
    const [{ message, code }] = /** @type {{ diagnostics: Diagnostic[] }} */ (error).diagnostics;
    throw refusal(`${file}: ${message}`, code);
  }
}
