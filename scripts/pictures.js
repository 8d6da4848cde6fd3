// `node scripts/pictures.js`: draws docs/art.png from the rooms of the example game.

import { writeFileSync } from "node:fs";
import { draw, encode } from "../src/js/cli/png.js";
import { generateDungeon, toTiled } from "../src/js/node.js";
import { ROOM_NAMES, exampleImage, exampleRoom } from "./example-rooms.js";

const templates = Object.fromEntries(ROOM_NAMES.map((name) => [name, exampleRoom(name)]));
const dungeon = generateDungeon({ templates, tileSize: 16, rooms: 9, corridors: "routed", corridorWidth: 2, seed: 1 });
const picture = draw(toTiled(dungeon, { templates, autotile: true }), exampleImage);
writeFileSync(new URL("../docs/art.png", import.meta.url), encode(picture));
