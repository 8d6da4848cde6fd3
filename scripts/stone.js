// `node scripts/stone.js`: draws the images of the built-in terrain that the package ships.

import { writeFileSync } from "node:fs";
import { drawStone } from "../src/js/art/stone.js";
import { encode } from "../src/js/cli/png.js";
import { generateDungeon, toTiled } from "../src/js/node.js";

for (const tileSize of [16, 32]) {
  const [tileset] = toTiled(generateDungeon({ rooms: 1, seed: 0, tileSize }), { autotile: true }).tilesets;
  writeFileSync(new URL(`../assets/${tileset.image}`, import.meta.url), encode(drawStone(tileset)));
}
