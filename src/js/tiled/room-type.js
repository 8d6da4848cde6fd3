// Reads a hand-drawn room. The map's size is the room's, and the tiles of its "doors" layer mark the slots.

import { marksOf } from "./layer.js";
import { refusal } from "./refusal.js";

/** @import { RoomType } from "../api.js" */
/** @typedef {Record<string, unknown>} Fields */

const MAX_SIDE = 1000;
const MAX_TEXT = 64 << 20;
const EXPORT = "In Tiled, choose File > Export As, and JSON map files (.tmj).";

/**
 * @param {unknown} input A map, or its JSON text.
 * @returns {RoomType}
 */
export function roomTypeFromTiled(input) {
  const { width, height, layers } = checked(typeof input === "string" ? parse(input) : input);
  const layer = doorsLayer(layers);
  if (!layer) return { width, height };

  const marks = marksOf(layer, width * height);
  // A room's last two rows are the first two of the next, so a map draws one wall for both north and south.
  const columns = range(1, width - 2).filter((x) => marks[x] || marks[width + x]);
  const rows = (/** @type {number} */ x) => range(2, height - 3).filter((y) => marks[y * width + x]);
  const walls = { north: columns, south: [...columns], east: rows(width - 1), west: rows(0) };
  const marked = Object.entries(walls).filter(([, slots]) => slots.length > 0);
  return marked.length > 0 ? { width, height, doorSlots: Object.fromEntries(marked) } : { width, height };
}

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** @type {(value: unknown) => value is Fields} */
const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(value: unknown) => value is number} */
const isLength = (value) => Number.isInteger(value) && Number(value) > 0;

/** @type {(text: string) => unknown} */
function parse(text) {
  if (text.length > MAX_TEXT) throw refusal("The map is over 64 MB of text. Draw one room in each map.", "over-limit");
  // A byte order mark counts as white space here, though not to JSON.parse.
  const json = text.trimStart();
  if (json.startsWith("<")) throw refusal(`The map is TMX (XML), and only JSON can be read. ${EXPORT}`, "invalid-json");
  try {
    return JSON.parse(json);
  } catch (error) {
    throw refusal(`The map is not JSON: ${/** @type {Error} */ (error).message}. ${EXPORT}`, "invalid-json");
  }
}

/** @type {(map: unknown) => { width: number, height: number, layers: unknown[] }} */
function checked(map) {
  if (!isObject(map) || !Array.isArray(map.layers)) {
    throw refusal(`This is not a Tiled map: expected an object with "layers", or its JSON text. ${EXPORT}`);
  }
  const { width, height, layers, infinite, orientation = "orthogonal" } = map;
  if (infinite) {
    throw refusal("The map is infinite, so it has no size. In Tiled's Map Properties, untick Infinite, and save it.");
  }
  if (orientation !== "orthogonal") {
    const kind = typeof orientation === "string" ? orientation : "of an unknown orientation";
    throw refusal(
      `The map is ${kind}, but rooms are on a square grid. In Tiled's Map Properties, set Orientation to Orthogonal.`,
    );
  }
  if (!isLength(width) || !isLength(height)) {
    throw refusal('The map\'s "width" and "height" must be whole numbers above 0. Save the map again from Tiled.');
  }
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw refusal(
      `The map is ${width} × ${height} tiles, and a room is at most ${MAX_SIDE} a side. In Tiled, choose Map > Resize Map.`,
      "over-limit",
    );
  }
  return { width, height, layers };
}

/**
 * The first tile layer named "doors", outer layers before those in groups.
 * @param {unknown[]} layers
 */
function doorsLayer(layers) {
  // A Set visits what is added on the way, and each only once, so a group that contains itself is no trap.
  const lists = new Set([layers]);
  for (const list of lists) {
    for (const layer of Object.values(list).filter(isObject)) {
      if (layer.type === "tilelayer" && typeof layer.name === "string" && /^doors$/i.test(layer.name)) return layer;
      if (Array.isArray(layer.layers)) lists.add(layer.layers);
    }
  }
  return undefined;
}
