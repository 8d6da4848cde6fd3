// The rooms of the example game and their images, for the docs' pictures and for tests.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decode } from "../src/js/cli/png.js";
import { templateFromTiled } from "../src/js/node.js";

export const ROOMS = fileURLToPath(new URL("../examples/phaser/rooms/", import.meta.url));

const read = (/** @type {string} */ name) => readFileSync(join(ROOMS, name), "utf8");
const named = (/** @type {string} */ ending) => readdirSync(ROOMS).filter((name) => name.endsWith(ending));
const files = Object.fromEntries(named(".tsx").map((name) => [name, read(name)]));

export const ROOM_NAMES = named(".tmx").map((name) => name.slice(0, -".tmx".length));

export const exampleRoom = (/** @type {string} */ name) => templateFromTiled(read(`${name}.tmx`), { files });

/** By its path from the rooms' folder. */
export const exampleImage = (/** @type {string} */ path) => decode(join(ROOMS, path));
