// `generateDungeon` with the package's pool of templates, on counts and on graphs.

import { generateDungeon } from "../../src/js/node.js";
import { POOL } from "../contenders.js";
import { FEW_SEEDS, race } from "../measure.js";
import { exact, printHead, printRow } from "../table.js";

/** @import { DungeonConfig } from "../../src/js/api.js" */

/** @type {[name: string, config: DungeonConfig][]} */
const CASES = [
  ["a count", { rooms: 20 }],
  ["a count", { rooms: 200 }],
  ["a count", { rooms: 2000 }],
  ["a count, with routed corridors", { rooms: 200, corridors: "routed" }],
  ["a count, with drawn corridors", { rooms: 200, corridors: "drawn" }],
  ["a binary tree", graph(31, (room) => [(room - 1) >> 1])],
  ["a cycle", graph(20, (room) => (room === 19 ? [18, 0] : [room - 1]))],
  ["a ladder", ladder(20)],
  ["a ladder", ladder(200)],
];

export function report() {
  printHead("dungeon", "rooms", "edges", "corridors", "ms");
  for (const [name, config] of CASES) {
    const calls = FEW_SEEDS.map((seed) => () => generateDungeon({ ...POOL, ...config, seed, log: "none" }));
    const dungeons = calls.map((call) => call());
    const failed = dungeons.find(({ ok }) => !ok);
    if (failed) throw new Error(`${name}: ${failed.diagnostics[0].message}`);
    const [{ rooms, edges, corridors }] = dungeons;
    printRow(name, ...[rooms, edges, corridors].map(({ length }) => exact(length)), race([calls])[0]);
  }
  console.log();
}

/** @type {(count: number, earlier: (room: number) => number[]) => DungeonConfig} Joins each room to some before it. */
function graph(count, earlier) {
  const rooms = [...Array(count).keys()];
  return {
    rooms: rooms.map((room) => ({ id: `r${room}` })),
    edges: rooms.slice(1).flatMap((room) => earlier(room).map((other) => ({ from: `r${other}`, to: `r${room}` }))),
  };
}

/** @type {(count: number) => DungeonConfig} Two rails, with a rung at every other pair of rooms. */
function ladder(count) {
  return graph(count, (room) => [room - 2, room % 4 === 1 ? room - 1 : -1].filter((other) => other >= 0));
}
