// Stitching, against a JSON round trip of the map that it gives.

import { readFileSync } from "node:fs";
import { generateDungeon, templateFromTiled, toTiled } from "../../src/js/node.js";
import { race } from "../measure.js";
import { against, exact, printHead, printRow } from "../table.js";

/** @type {(name: string) => string} */
const read = (name) => readFileSync(new URL(`../../examples/phaser/rooms/${name}`, import.meta.url), "utf8");
const files = Object.fromEntries(["stone.tsx", "props.tsx", "things.tsx"].map((name) => [name, read(name)]));
const templates = Object.fromEntries(
  ["cell", "hall", "shrine"].map((name) => [name, templateFromTiled(read(`${name}.tmx`), { files })]),
);

export function report() {
  printHead("stitching", "rooms", "ms", "a JSON round trip", "ratio", "target");
  for (const rooms of [20, 200, 1000]) {
    row("the example rooms", generateDungeon({ templates, rooms, seed: 1, tileSize: 16 }), {
      templates,
      autotile: true,
    });
  }
  row("plain rooms, autotiled", generateDungeon({ rooms: 200, seed: 1 }), { autotile: true });
  console.log();
}

/** @type {(name: string, ...input: Parameters<typeof toTiled>) => void} */
function row(name, dungeon, options) {
  const map = toTiled(dungeon, options);
  const [ms, roundTrip] = race([[() => toTiled(dungeon, options)], [() => JSON.parse(JSON.stringify(map))]]);
  printRow(name, exact(dungeon.rooms.length), ms, roundTrip, ...against(ms / roundTrip, "≤", 3, "×"));
}
