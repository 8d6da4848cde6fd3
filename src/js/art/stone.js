// Draws the built-in terrain: brick walls under a stone coping, and flagstones. It is drawn anew for each tile size, from
// the tileset's own account of which tile has wall on which side. Light comes from the north-west.

/** @import { TiledTileset } from "../api.js" */
/** @typedef {number[]} Colour Red, green and blue. */
/** @typedef {{ size: number, id: number, detail?: string, has: (x: number, y: number) => boolean }} Tile
 *   `has` says whether the neighbour at an offset is of the tile's own terrain. */

export const STONE = "doorwright-stone";

const INK = [24, 21, 33];
const ROCK = [43, 41, 58];
const COPING = [134, 138, 160];
const BRICK = [92, 86, 114];
const MORTAR = [52, 47, 69];
const FLAGSTONE = [166, 150, 128];
const GROUT = [122, 107, 96];
const MOSS = [98, 132, 78];
const SHADE = [44, 36, 66];
const FLAME = [255, 148, 54];
const SPARK = [255, 238, 168];
const WOOD = [112, 70, 44];

/** The places of a Wang id, by offset. */
const PLACES = [
  [7, 0, 1],
  [6, -1, 2],
  [5, 4, 3],
];
/** Larger tiles are drawn with larger dots, so that they stay pixel art. */
const DOTS = 32;

/** @type {(tileset: TiledTileset) => { width: number, height: number, data: Uint8ClampedArray<ArrayBuffer> }} As RGBA. */
export function drawStone({ imagewidth: width, imageheight: height, tilewidth: side, columns, tiles, wangsets = [] }) {
  const data = new Uint8ClampedArray(4 * width * height);
  const dot = Math.max(1, Math.floor(side / DOTS));
  const size = Math.ceil(side / dot);
  for (const { name, wangtiles } of wangsets) {
    for (const { tileid: id, wangid } of wangtiles) {
      const detail = tiles?.find((tile) => tile.id === id)?.type;
      /** @type {Tile} */
      const tile = { size, id, detail, has: (x, y) => wangid[PLACES[y + 1][x + 1]] !== 0 };
      const dots = Array.from({ length: size * size }, (_, at) =>
        (name === "wall" ? wall : floor)(tile, at % size, Math.floor(at / size)),
      );
      const corner = Math.floor(id / columns) * side * width + (id % columns) * side;
      for (let y = 0; y < side; y++) {
        for (let x = 0; x < side; x++) {
          data.set([...dots[Math.floor(y / dot) * size + Math.floor(x / dot)], 255], 4 * (corner + y * width + x));
        }
      }
    }
  }
  return { width, height, data };
}

/** @type {(...keys: number[]) => number} From 0 to 1, and the same for the same keys. */
function noise(...keys) {
  const hash = keys.reduce((hash, key) => Math.imul((hash ^ (hash >>> 15)) + key + 1, 0x2c1b3c6d), 0x9e3779b9);
  return (Math.imul(hash ^ (hash >>> 13), 0x297a2d39) >>> 8) / 2 ** 24;
}

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
const mix = (from, to, share) => from.map((part, at) => part + (to[at] - part) * share);
/** @type {(colour: Colour, by: number) => Colour} */
const lit = (colour, by) => colour.map((part) => part + by);
/** @type {(size: number, share: number) => number} */
const part = (size, share) => Math.max(1, Math.round(size * share));

/** @type {(tile: Tile, x: number, y: number) => number} A few dots in a hundred are lighter or darker. */
function grain({ id }, x, y) {
  const luck = noise(id, x, y);
  return luck < 0.05 ? -7 : luck > 0.96 ? 6 : 0;
}

/** @type {(tile: Tile, x: number, y: number) => Colour} */
function floor(tile, x, y) {
  const { size, id, detail, has } = tile;
  // Two courses of slabs. Each has a joint at the tile's edge, and may have another.
  const half = part(size, 0.5);
  const [course, top, bottom] = y < half ? [0, 0, half] : [1, half, size];
  const joint = part(size, detail === "small" ? 0.5 : [1, 0.625, 0.375][(id + 2 * course) % 3]);
  const [left, right] = x < joint ? [0, joint] : [joint, size];
  const [toRight, toBottom] = [right - 1 - x, bottom - 1 - y];
  const isCorner = (x === left || toRight === 1) && (y === top || toBottom === 1);

  let colour = lit(FLAGSTONE, Math.round(noise(id, course, left) * 14) - 7 + grain(tile, x, y));
  if (toRight === 0 || toBottom === 0) colour = GROUT;
  else if (isCorner) colour = mix(colour, GROUT, 0.6);
  else if (y === top || x === left) colour = lit(colour, 9);
  else if (toBottom === 1) colour = lit(colour, -7);
  if (detail === "cracked" && isCrack(tile, x, y, 0.15, 0.85)) colour = lit(GROUT, -10);
  if (detail === "mossy") colour = mossy(tile, x, y, colour, [0.45, 0.48]);

  const [down, across] = [part(size, 0.25), part(size, 0.16)];
  const [isNorth, isWest] = [y < down, x < across];
  const isShaded = (isNorth && !has(0, -1)) || (isWest && !has(-1, 0)) || (isNorth && isWest && !has(-1, -1));
  return isShaded ? mix(colour, SHADE, 0.36) : colour;
}

/** @type {(tile: Tile, x: number, y: number) => Colour} */
function wall(tile, x, y) {
  const { size, has } = tile;
  const height = part(size, 0.625);
  const step = (/** @type {number} */ at) => Math.floor(at / size);
  /** Whether the top of a wall is seen at a dot. Where floor lies to the south, its face is seen. */
  const isTop = (/** @type {number} */ x, /** @type {number} */ y) =>
    has(step(x), step(y)) && (y >= size || has(step(x), step(y + height)));
  if (!isTop(x, y)) return face(tile, x, y, size - height);

  const width = part(size, 0.2);
  for (let far = 1; far <= width; far++) {
    const [west, east, north, south] = [isTop(x - far, y), isTop(x + far, y), isTop(x, y - far), isTop(x, y + far)];
    const hasCorners = [-far, far].every((across) => isTop(x + across, y - far) && isTop(x + across, y + far));
    if (west && east && north && south && hasCorners) continue;
    if (far === 1 && south) return INK;
    const along = north && south ? y : x;
    const stone = part(size, 0.5);
    if (along % stone === stone - 1 && !(west && east && north && south)) return lit(COPING, -38);
    return lit(COPING, (far === (south ? 2 : 1) ? 24 : far === width ? -14 : 0) + grain(tile, x, y));
  }
  return lit(ROCK, grain(tile, x, y) / 2);
}

/** @type {(tile: Tile, x: number, y: number, top: number) => Colour} Courses of brick, from `top` down to the floor. */
function face(tile, x, y, top) {
  const { size, id, detail, has } = tile;
  const [down, height] = [y - top, size - top];
  const [courseHeight, length] = [part(height, size < 24 ? 1 / 3 : 1 / 4), part(size, 0.5)];
  const course = Math.floor(down / courseHeight);
  const along = x + (course % 2) * Math.floor(length / 2);
  // A brick that runs into the next tile has the same tone in every tile.
  const nth = Math.floor(along / length) % 2;
  const tone = Math.round(noise(course % 2 && nth === 0 ? -1 : id, course, nth) * 16) - 8;

  let colour = lit(BRICK, tone - 4 * course + grain(tile, x, y));
  if (down % courseHeight === 0 || along % length === 0) colour = MORTAR;
  else if (down % courseHeight === 1) colour = lit(colour, 12);
  if (detail === "cracked" && isCrack(tile, x, y, top / size, 0.95)) colour = lit(MORTAR, -12);
  if (detail === "mossy") colour = mossy(tile, x, y, colour, [0.5, 0.9]);
  if (detail === "torch") colour = torch(size, x, y, colour);
  const isEnd = (x === 0 && !has(-1, 0)) || (x === size - 1 && !has(1, 0));
  return isEnd || y === size - 1 ? mix(colour, INK, 0.75) : colour;
}

/** @type {(tile: Tile, x: number, y: number, from: number, to: number) => boolean} A line that wanders down the tile. */
function isCrack({ size, id }, x, y, from, to) {
  const first = Math.ceil(from * size);
  let at = part(size, 0.3);
  for (let row = first; row < y; row++) at += Math.floor(noise(id, row) * 2.6 - 0.7);
  return y >= first && y < to * size && x === at;
}

/** @type {(tile: Tile, x: number, y: number, under: Colour, centre: number[]) => Colour} */
function mossy({ size, id }, x, y, under, [across, down]) {
  const far = Math.sqrt((x / size - across) ** 2 + (1.5 * (y / size - down)) ** 2);
  const luck = noise(id, x >> (size < 24 ? 0 : 1), y, 1);
  return far < 0.08 + 0.3 * luck ? mix(under, lit(MOSS, luck > 0.7 ? 14 : -6), 0.75) : under;
}

/** @type {(size: number, x: number, y: number, under: Colour) => Colour} */
function torch(size, x, y, under) {
  const [across, down] = [Math.abs(x + 0.5 - size / 2) / size, (y + 0.5) / size - 0.58];
  const flame = Math.sqrt((across * (down < 0 ? 1.3 - 6 * down : 1.3)) ** 2 + (down * (down < 0 ? 0.75 : 1.5)) ** 2);
  if (flame < 0.14) return flame < 0.075 ? SPARK : FLAME;
  if (down > 0 && down < 0.16 && across < 0.11) return INK;
  if (down > 0 && down < 0.3 && across < 0.05) return WOOD;
  const far = Math.sqrt(across ** 2 + down ** 2);
  return mix(under, FLAME, far < 0.27 ? 0.3 : far < 0.42 ? 0.13 : 0);
}
