// The other libraries, set up to make rooms of the sizes that `generateDungeon` makes by default.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
/** @type {typeof import("rot-js")} */
const ROT = require("rot-js");
/** @type {typeof import("@mikewesthad/dungeon").default} */
const Dungeon = require("@mikewesthad/dungeon");

/** @typedef {ReturnType<typeof dig>} Dug */
/** @typedef {ReturnType<typeof pack>} Packed */

/** The sides of a room's floor. */
const [MIN, MAX] = [6, 14];
/** Digger takes no room count. It stops when a fifth of the map is dug, which gives a room to about so many tiles. */
const DUG_TILES_A_ROOM = 585;
/** On a smaller map, it retries more or falls short of the count. On a larger one, it fills more empty cells. */
const PACKED_TILES_A_ROOM = 260;

/**
 * rot-js's Digger, which gives its tiles only to a callback.
 * @param {{ rooms: number, seed: number }} config
 */
export function dig({ rooms, seed }) {
  const side = Math.round(Math.sqrt(rooms * DUG_TILES_A_ROOM));
  const walls = new Uint8Array(side * side);
  ROT.RNG.setSeed(seed);
  const digger = new ROT.Map.Digger(side, side, { roomWidth: [MIN, MAX], roomHeight: [MIN, MAX], timeLimit: Infinity });
  digger.create((x, y, wall) => (walls[y * side + x] = wall));
  return { side, walls, rooms: digger.getRooms() };
}

/**
 * mikewesthad's Dungeon, which packs rooms wall to wall, and counts the walls in their sizes.
 * @param {{ rooms: number, seed: number }} config
 */
export function pack({ rooms, seed }) {
  const side = Math.round(Math.sqrt(rooms * PACKED_TILES_A_ROOM));
  const size = { min: MIN + 2, max: MAX + 2 };
  return new Dungeon({
    width: side,
    height: side,
    randomSeed: String(seed),
    rooms: { width: size, height: size, maxRooms: rooms },
  });
}
