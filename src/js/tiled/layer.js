// Decodes a tile layer: a list of tile ids, or base64 of four bytes an id, which may be compressed.

import { Gunzip, Unzlib } from "./fflate.js";
import { refusal } from "./refusal.js";

const ID_BYTES = 4;
const INFLATERS = new Map(Object.entries({ gzip: Gunzip, zlib: Unzlib }));
// Data can inflate a thousandfold, so it goes in by pieces, and is dropped as soon as it outgrows the map.
const PIECE_BYTES = 1 << 14;
const HEADER_BYTES = 1 << 10;
const CHANGE_FORMAT =
  "In Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed), and save the map again.";

/**
 * Whether each cell of a layer holds a tile, row by row.
 * @param {Record<string, unknown>} layer
 * @param {number} cells How many the map has.
 * @returns {boolean[]}
 */
export function marksOf({ name, data, compression }, cells) {
  if (compression && !INFLATERS.has(/** @type {string} */ (compression))) {
    const method = compression === "zstd" ? "Zstandard (zstd)" : "an unknown method";
    throw refusal(`The layer "${name}" is compressed with ${method}, which cannot be read. ${CHANGE_FORMAT}`);
  }
  const ids = typeof data === "string" ? decode(data, String(compression), cells * ID_BYTES) : data;
  const whole = Array.isArray(ids) && ids.length === cells && ids.every((id) => Number.isInteger(id) && id >= 0);
  if (!whole) {
    throw refusal(
      `The layer "${name}" is damaged: its data is not the map's ${cells} tiles. Save the map again from Tiled.`,
    );
  }
  return ids.map((id) => id !== 0);
}

/**
 * The tile ids, or undefined unless the text decodes to exactly `size` bytes.
 * @param {string} base64
 * @param {string} compression
 * @param {number} size
 */
function decode(base64, compression, size) {
  try {
    const binary = atob(base64);
    if (binary.length > 2 * size + HEADER_BYTES) return undefined;
    const stored = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const Inflater = INFLATERS.get(compression);
    const bytes = Inflater ? inflate(Inflater, stored, size) : stored;
    return bytes.length === size ? Array.from(new Uint32Array(bytes.buffer, 0, size / ID_BYTES)) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Throws if the data is damaged, or inflates to more than `limit` bytes.
 * @param {typeof Gunzip | typeof Unzlib} Inflater
 * @param {Uint8Array} stored
 * @param {number} limit
 */
function inflate(Inflater, stored, limit) {
  const bytes = new Uint8Array(limit);
  let length = 0;
  const stream = new Inflater((/** @type {Uint8Array} */ piece) => {
    bytes.set(piece, length);
    length += piece.length;
  });
  // Tiled writes one gzip member, and a long run of empty ones would take many seconds to read.
  Object.assign(stream, {
    onmember() {
      throw new RangeError("more than one gzip member");
    },
  });
  for (let at = 0; at < stored.length; at += PIECE_BYTES) {
    stream.push(stored.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= stored.length);
  }
  return bytes.subarray(0, length);
}
