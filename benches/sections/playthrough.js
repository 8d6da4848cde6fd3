// `playthrough` on dungeons with small keys, and on one that is too hard to decide.

import { generateDungeon, playthrough } from "../../src/js/node.js";
import { race } from "../measure.js";
import { against, exact, printHead, printRow } from "../table.js";

/** @import { DungeonConfig } from "../../src/js/api.js" */

const SMALL = { locked: true, requires: "small", consumes: true };
const KEY = [{ key_id: "small" }];

// In the last three, nearly every set of locks can be opened. They need only answer, or give up, within a second.
/** @type {[name: string, config: DungeonConfig, mostMs: number][]} */
const CASES = [
  ["a spine with 8 locked closets, each with a key", spine(8), 10],
  ["a spine with 16", spine(16), 1000],
  ["a grid of 7 × 7 rooms with 16 locks", grid(7, 16), 1000],
  ["a grid of 12 × 12 rooms with 80 locks", grid(12, 80), 1000],
];

export function report() {
  printHead("dungeon", "rooms", "doors that spend a key", "verdict", "ms", "target");
  for (const [name, config, mostMs] of CASES) {
    const dungeon = generateDungeon({ ...config, seed: 1, log: "none" });
    const { decided, route, trap } = playthrough(dungeon);
    const verdict = !decided ? "undecided" : !route ? "unfinishable" : trap ? "trap" : "no trap";
    const spending = dungeon.edges.filter(({ consumes }) => consumes).length;
    const [ms] = race([[() => playthrough(dungeon)]]);
    printRow(name, exact(dungeon.rooms.length), exact(spending), verdict, ...against(ms, "<", mostMs, " ms"));
  }
  console.log();
}

/** @type {(closets: number) => DungeonConfig} There is no trap, which takes the longest to show. */
function spine(closets) {
  const places = [...Array(closets).keys()];
  return {
    goal: "boss",
    rooms: [
      ...places.map((at) => ({ id: `hall${at}`, content: at === 0 ? KEY : [] })),
      ...places.map((at) => ({ id: `closet${at}`, content: KEY })),
      { id: "boss" },
    ],
    edges: places.flatMap((at) => [
      { from: `hall${at}`, to: `closet${at}`, ...SMALL },
      at + 1 < closets ? { from: `hall${at}`, to: `hall${at + 1}` } : { from: `hall${at}`, to: "boss", ...SMALL },
    ]),
  };
}

/** @type {(side: number, locks: number) => DungeonConfig} Rows, joined at their west ends. Behind each lock is a key. */
function grid(side, locks) {
  const places = [...Array(side * side).keys()];
  const isLocked = (/** @type {number} */ at) =>
    at % side > 0 && (at * 37) % places.length < (locks * side) / (side - 1);
  return {
    rooms: places.map((at) => ({ id: `r${at}`, content: at === 0 || isLocked(at) ? KEY : [] })),
    edges: places
      .slice(1)
      .map((at) => ({ from: `r${at - (at % side ? 1 : side)}`, to: `r${at}`, ...(isLocked(at) && SMALL) })),
  };
}
