// The JavaScript half of bulk.rs.

const encoder = new TextEncoder();

/** @param {string} text */
export function utf8(text) {
  return encoder.encode(text);
}

/**
 * @param {Float64Array} numbers
 * @param {string} text All the names, end to end.
 * @param {Uint32Array} ends Where each name ends in `text`.
 */
export function unpackDoors(numbers, text, ends) {
  const names = Array.from(ends, (end, index) => text.slice(index && ends[index - 1], end));
  const doors = [];
  let at = 0;
  const next = () => numbers[at++];
  const name = () => (numbers[at++] < 0 ? null : names[numbers[at - 1]]);
  const requires = (/** @type {number} */ length) => (length < 0 ? name() : Array.from({ length }, name));
  while (at < numbers.length) {
    /** @type {Record<string, unknown>} */
    const door = {
      id: next(),
      roomId: name(),
      connectedRoom: name(),
      direction: name(),
      x: next(),
      y: next(),
      locked: next() === 1,
      lockType: name(),
      requires: requires(next()),
      sprite: { key: name(), x: next(), y: next(), width: next(), height: next(), flipX: next() === 1, depth: next() },
    };
    const edge = next();
    if (edge >= 0) {
      door.tile = { x: next(), y: next() };
      door.edge = edge;
    }
    doors.push(door);
  }
  return doors;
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
