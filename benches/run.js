// `npm run bench`: measures the shipped wasm beside its peers, and prints the tables of docs/performance.md.
// `npm run bench -- NAME...` runs only the named sections.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure, ROOT, main, run } from "../scripts/shell.js";

const SECTIONS = [
  "layout",
  "dungeons",
  "templates",
  "art",
  "missions",
  "playthrough",
  "growth",
  "memory",
  "size",
  "other",
];
const PEERS = ["rot-js", "@mikewesthad/dungeon"];

await main(async () => {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !SECTIONS.includes(name));
  if (unknown !== undefined) {
    throw new Failure(`There is no section "${unknown}". The sections are: ${SECTIONS.join(", ")}.`);
  }
  if (!PEERS.every((peer) => existsSync(join(ROOT, "node_modules", peer)))) {
    run(["npm", "ci", "--include=dev", "--no-audit", "--no-fund"]);
  }
  for (const name of names.length > 0 ? names : SECTIONS) {
    console.log(`## ${name[0].toUpperCase()}${name.slice(1)}\n`);
    // Not imported sooner, because the peers may only just have been installed.
    (await import(`./sections/${name}.js`)).report();
  }
});
