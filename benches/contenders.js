// What is measured, behind one interface.

import { readFileSync } from "node:fs";
import { generate, generateDungeon, placeDoors } from "../src/js/node.js";
import { dugGrid, dungeonGrid, packedGrid } from "./grids.js";
import { dig, pack } from "./peers.js";
import { carelessTree, grownPlan } from "./scenarios.js";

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

export const POOL = JSON.parse(readFileSync(new URL("../assets/templates.json", import.meta.url), "utf8"));

const config = (/** @type {number} */ rooms, /** @type {number} */ seed) => ({ rooms, seed });

/** @type {Contender} */
export const GENERATE = { name: "generate", input: remembered(grownPlan), run: (plan) => generate(plan, QUIET) };
/** @type {Contender} */
const HALLWAYS = { ...GENERATE, name: "generate, careless tree", input: remembered(carelessTree) };
/** @type {Contender} */
export const PLACE_DOORS = {
  name: "placeDoors",
  input: remembered((rooms, seed) => GENERATE.run(GENERATE.input(rooms, seed)).rooms),
  run: (rooms) => placeDoors(rooms, QUIET),
};
/** @type {Carver} */
export const DUNGEON = { name: "generateDungeon", input: config, run: generateDungeon, grid: dungeonGrid };
/** @type {Contender} */
const GRAPH_FIRST = { ...DUNGEON, name: "generateDungeon, given graph", input: remembered(graphOf) };
/** @type {Contender} */
export const TEMPLATES = {
  ...DUNGEON,
  name: "generateDungeon, templates",
  input: (rooms, seed) => ({ ...POOL, rooms, seed, ...QUIET }),
};
/** @type {Carver} */
export const DIGGER = { name: "rot-js Digger", peer: true, input: config, run: dig, grid: dugGrid };
/** @type {Carver} */
export const PACKER = { name: "@mikewesthad/dungeon", peer: true, input: config, run: pack, grid: packedGrid };

/** @type {[Contender, number[]][]} Room counts in steps of ten times. Where there are two, a third takes too long. */
export const LADDERS = [
  [GENERATE, [100, 1000, 10000]],
  [PLACE_DOORS, [100, 1000, 10000]],
  [DUNGEON, [100, 1000, 10000]],
  [HALLWAYS, [100, 1000]],
  [GRAPH_FIRST, [100, 1000]],
  [TEMPLATES, [100, 1000]],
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
 * The graph of a grown dungeon, which is planar, without its sizes or positions.
 * @type {Contender["input"]}
 */
function graphOf(count, seed) {
  const { rooms, edges } = generateDungeon({ rooms: count, seed, loops: 0.1 });
  return { seed, rooms: rooms.map(({ id }) => ({ id })), edges: edges.map(({ from, to }) => ({ from, to })) };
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
