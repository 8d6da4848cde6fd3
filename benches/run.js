// `npm run bench`: times the shipped wasm in Node.

import { readFileSync } from "node:fs";
import { DoorSystem, generate, generateDungeon, placeDoors } from "../src/js/node.js";
import { median, medianMs, printRow } from "./measure.js";
import { carelessTree, grownPlan } from "./scenarios.js";

const SEEDS = [1, 2, 3, 4, 5];
const QUIET = /** @type {const} */ ({ log: "none" });

/**
 * Prints the median time of `generate` over some scenarios, and how their levels came out. Returns the levels.
 * @param {string} name
 * @param {Parameters<typeof generate>[0][]} scenarios
 */
function timeGenerate(name, scenarios) {
  const levels = scenarios.map((scenario) => generate(scenario, QUIET));
  const ms = median(scenarios.map((scenario) => medianMs(() => generate(scenario, QUIET))));
  const ok = levels.filter((level) => level.ok).length;
  printRow(`generate, ${name}`, ms, `${ok} of ${levels.length}`, `${(100 * hallwayShare(levels)).toFixed(1)}%`);
  return levels;
}

/**
 * The share of the authored connections that go through a hallway.
 * @param {ReturnType<typeof generate>[]} levels
 */
function hallwayShare(levels) {
  let [byHallway, direct] = [0, 0];
  for (const { rooms, doors, diagnostics } of levels) {
    const authored = new Set(rooms.filter((room) => !room.generated).map((room) => room.id));
    direct += doors.filter((door) => authored.has(door.roomId) && authored.has(door.connectedRoom)).length / 2;
    byHallway += diagnostics.filter(({ code }) => code === "hallway-added").length;
  }
  return byHallway / (byHallway + direct);
}

printRow("work", "median ms", "ok", "connections by hallway");
printRow("---", "---", "---", "---");
timeGenerate("the museum", [JSON.parse(readFileSync(new URL("../www/examples/museum.json", import.meta.url), "utf8"))]);
for (const count of [15, 60]) {
  const trees = SEEDS.map((seed) => carelessTree(count, seed));
  timeGenerate(`careless tree of ${count} rooms`, trees);
}
for (const count of [100, 1000, 10000]) {
  const plans = SEEDS.map((seed) => grownPlan(count, seed));
  const levels = timeGenerate(`floor plan of ${count} rooms`, plans);
  const ms = median(levels.map(({ rooms }) => medianMs(() => placeDoors(rooms, QUIET))));
  printRow(`placeDoors, floor plan of ${count} rooms`, ms, "", "");
}
for (const rooms of [50, 1000]) {
  const ms = median(SEEDS.map((seed) => medianMs(() => generateDungeon({ rooms, seed }))));
  printRow(`generateDungeon, ${rooms} rooms grown`, ms, "", "");
}
const { rooms, edges } = generateDungeon({ rooms: 41, seed: 1, loops: 0.1 });
const graph = { rooms: rooms.map(({ id }) => ({ id })), edges: edges.map(({ from, to }) => ({ from, to })) };
const graphMs = median(SEEDS.map((seed) => medianMs(() => generateDungeon({ ...graph, seed }))));
printRow("generateDungeon, a graph of 41 rooms", graphMs, "", "");

const level = generate(grownPlan(1000, 1), QUIET);
const doors = new DoorSystem(level);
// The worst case: every unit is at a door, and on every other frame is somewhere else.
const frames = [0, 1].map((frame) =>
  level.doors
    .slice(1000 * frame, 1000 * frame + 200)
    .map(({ sprite: { x, y } }, id) => ({ id, faction: "ally", x, y })),
);
let frame = 0;
printRow(
  "update, 200 units changing doors in 1000 rooms",
  medianMs(() => doors.update(frames[frame++ % 2])),
  "",
  "",
);
const hall = generateDungeon({ rooms: 1, minRoomSize: 30, seed: 1 });
const eyes = new DoorSystem(hall);
printRow(
  "fieldOfView, radius 12 on open floor",
  medianMs(() => eyes.fieldOfView(hall.spawn, 12)),
  "",
  "",
);
