// What is measured, behind one interface.

import { generate, generateDungeon, placeDoors } from "../src/js/node.js";
import { dugGrid, dungeonGrid, packedGrid } from "./grids.js";
import { dig, pack } from "./peers.js";
import { grownPlan } from "./scenarios.js";

/** @import { Grid } from "./faults.js" */
/**
 * @typedef {object} Contender
 * @property {string} name
 * @property {(rooms: number, seed: number) => unknown} input Makes JSON data for `run`, outside the timing.
 * @property {(input: any) => any} run
 * @property {boolean} [peer]
 */
/** @typedef {Contender & { grid: (result: any) => Grid }} Carver */

export const QUIET = /** @type {const} */ ({ log: "none" });

const config = (/** @type {number} */ rooms, /** @type {number} */ seed) => ({ rooms, seed });

/** @type {Contender} */
export const GENERATE = { name: "generate", input: remembered(grownPlan), run: (plan) => generate(plan, QUIET) };
/** @type {Contender} */
export const PLACE_DOORS = {
  name: "placeDoors",
  input: remembered((rooms, seed) => GENERATE.run(GENERATE.input(rooms, seed)).rooms),
  run: (rooms) => placeDoors(rooms, QUIET),
};
/** @type {Carver} */
export const DUNGEON = { name: "generateDungeon", input: config, run: generateDungeon, grid: dungeonGrid };
/** @type {Carver} */
export const DIGGER = { name: "rot-js Digger", peer: true, input: config, run: dig, grid: dugGrid };
/** @type {Carver} */
export const PACKER = { name: "@mikewesthad/dungeon", peer: true, input: config, run: pack, grid: packedGrid };

/** @type {[Contender, number[]][]} Room counts in steps of ten times. The peers' next step takes too long. */
export const LADDERS = [
  [GENERATE, [100, 1000, 10000]],
  [PLACE_DOORS, [100, 1000, 10000]],
  [DUNGEON, [100, 1000, 10000]],
  [DIGGER, [10, 100]],
  [PACKER, [100, 1000]],
];

/**
 * Calls to time, one for each input.
 * @param {Pick<Contender, "run">} contender
 * @param {unknown[]} inputs
 */
export function callsOf({ run }, inputs) {
  return inputs.map((input) => () => run(input));
}

/**
 * Large inputs are slow to make, and several sections use them. They are kept as text, which the garbage collector
 * need not walk while other things are timed.
 * @param {Contender["input"]} make
 * @returns {Contender["input"]}
 */
function remembered(make) {
  const texts = new Map();
  return (rooms, seed) => {
    const key = `${rooms} ${seed}`;
    if (!texts.has(key)) texts.set(key, JSON.stringify(make(rooms, seed)));
    return JSON.parse(texts.get(key));
  };
}
