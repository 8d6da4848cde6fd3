// What a mission costs beside the same number of rooms without one, and how much of it rewards exploring.

import { generateDungeon } from "../../src/js/node.js";
import { FEW_SEEDS, race } from "../measure.js";
import { against, exact, printHead, printRow } from "../table.js";

/** @import { Dungeon, DungeonConfig } from "../../src/js/api.js" */

export function report() {
  printHead("rooms", "keys off the direct way", "empty dead ends", "plain ms", "mission ms", "times", "target");
  for (const scale of [1, 3, 10]) {
    const [rooms, sideRooms] = [20 * scale, { shop: scale, treasure: scale }];
    const mission = { locks: 2 * scale, smallKeys: 2 * scale, shortcuts: scale, secrets: scale, sideRooms };
    const [plain, withMission] = [callsOf({ rooms }), callsOf({ rooms, mission })];
    const dungeons = withMission.map((call) => call());
    if (!dungeons.every(({ ok }) => ok)) throw new Error(`A mission of ${rooms} rooms failed.`);
    const shares = [keysOffTheWay, emptyDeadEnds].map((measure) => share(dungeons.flatMap(measure)));
    const [plainMs, ms] = race([plain, withMission]);
    printRow(exact(rooms), ...shares, plainMs, ms, ...against(ms / plainMs, "≤", 5, "×"));
  }
  console.log();
}

/** @type {(config: DungeonConfig) => (() => Dungeon)[]} */
const callsOf = (config) => FEW_SEEDS.map((seed) => () => generateDungeon({ ...config, seed, log: "none" }));

/** @type {(answers: boolean[]) => string} */
const share = (answers) => `${Math.round((100 * answers.filter(Boolean).length) / answers.length)}%`;

/** @type {(dungeon: Dungeon) => boolean[]} The first edge into each room is the one from the start. */
function keysOffTheWay({ edges, keys = [], goal }) {
  const way = new Set();
  for (let room = goal; room; room = edges.find(({ to }) => to === room && to !== "r0")?.from) way.add(room);
  return keys.map(({ room }) => !way.has(room));
}

/** @type {(dungeon: Dungeon) => boolean[]} */
function emptyDeadEnds({ rooms, edges, keys = [] }) {
  const ends = rooms.slice(1).filter(({ id }) => edges.filter(({ from, to }) => from === id || to === id).length === 1);
  return ends.map(({ id, tags }) => !tags?.length && !keys.some(({ room }) => room === id));
}
