// The JavaScript half of bulk.rs.

const encoder = new TextEncoder();

/** @param {string} text */
export function utf8(text) {
  return encoder.encode(text);
}

/**
 * Gives a Tiled layer its data. That is a plain array, because JSON writes a typed one as an object.
 * @param {{ layers: { data?: number[] }[] }} map
 * @param {number} index
 * @param {Uint8Array} mask
 * @param {number} gid
 */
export function fillLayer(map, index, mask, gid) {
  const data = new Array(mask.length);
  for (let at = 0; at < mask.length; at++) data[at] = mask[at] * gid;
  map.layers[index].data = data;
}

/** @type {(map: { layers: { data?: number[] }[] }, index: number, gids: Uint32Array) => void} */
export function setLayer(map, index, gids) {
  const data = new Array(gids.length);
  for (let at = 0; at < gids.length; at++) data[at] = gids[at];
  map.layers[index].data = data;
}

/**
 * A dungeon's tiles, also as `JSON.parse` gives them back: an object with a key for each. What is no tile becomes 255.
 * @param {{ map?: { tiles?: object } } | null | undefined} dungeon
 */
export function tilesOf(dungeon) {
  const tiles = dungeon?.map?.tiles;
  if (tiles instanceof Uint8Array || tiles == null) return tiles;
  return Uint8Array.from(Object.values(tiles), (tile) => (tile === (tile & 0xff) ? tile : 0xff));
}

/** @param {{ map: object }} dungeon */
export function withoutTiles(dungeon) {
  return { ...dungeon, map: { ...dungeon.map, tiles: [] } };
}

/** @param {{ from?: unknown }} options */
export function fromOf(options) {
  return options.from ?? undefined;
}

/** @param {{ from?: unknown }} options */
export function withoutFrom(options) {
  return options.from == null ? options : { ...options, from: null };
}

/**
 * Gives a tile map, or a dungeon's, its tiles.
 * @param {{ tiles?: Uint8Array, map?: { tiles: Uint8Array } }} result
 * @param {Uint8Array} tiles A view of wasm memory, which is why it is copied.
 */
export function setTiles(result, tiles) {
  (result.map ?? result).tiles = tiles.slice();
}
