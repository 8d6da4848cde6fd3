// `--templates` and `--autotile`.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { encode } from "../../src/js/cli/png.js";
import { cwd, get, run } from "./cli-support.js";
import { BOX, ELL, OFFICE, SHEET, layerOf, mapOf, projectOf } from "./drawn-rooms.js";

const getJson = (name) => JSON.parse(get(name));

const external = (rows) => ({ ...mapOf(rows), tilesets: [{ firstgid: 1, source: "../art/sheet.tsj" }] });
const office = (connections) => ({ type: "office", connections });
for (const [name, content] of Object.entries({
  "art/sheet.png": encode({
    width: 256,
    height: 256,
    data: new Uint8Array(4 << 16).map((_, at) => [200, 0, 0, 255][at % 4]),
  }),
  "art/sheet.tsj": SHEET,
  "art/rooms.ldtk": projectOf({ Box: BOX, Ell: ELL }),
  "rooms/box.tmj": external(BOX),
  "rooms/Office.json": external(OFFICE.with(1, "####+#####")),
  "rooms/notes.json": { todo: [] },
  "lost/box.tmj": { ...mapOf(BOX), tilesets: [{ firstgid: 1, source: "gone.tsx" }] },
  "level.json": { tileSize: 16, startRoom: "a", rooms: { a: office({ north: "b" }), b: office({ south: "a" }) } },
})) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), content instanceof Buffer ? content : JSON.stringify(content));
}

test("a folder's maps become a dungeon at their tile size, whose images are found from the output", () => {
  const { status, stderr } = run(
    "dungeon --templates rooms --rooms 5 --seed 1 --corridors routed --autotile stone -o out/deep/a.tmj",
  );
  const { tilesets, tilewidth } = getJson("out/deep/a.tmj");
  assert.deepEqual([status, stderr, tilewidth], [0, "", 16]);
  assert.deepEqual(
    tilesets.map(({ image }) => image),
    ["../../art/sheet.png", "doorwright-stone-16.png"],
  );
  assert.ok(existsSync(join(cwd, "out/deep/doorwright-stone-16.png")));
});

test("an LDtk project goes in, and one comes out", () => {
  assert.equal(run("dungeon --templates art/rooms.ldtk --rooms 5 --seed 1 -o out/a.ldtk").status, 0);
  assert.equal(getJson("out/a.ldtk").defs.tilesets[0].relPath, "../art/sheet.png");
});

test("a scenario takes its rooms' slots and their art from the same maps", () => {
  assert.equal(run("export level.json --templates rooms -o level.tmj").stderr, "");
  assert.equal(layerOf(getJson("level.tmj"), "doors").objects[0].x, 64);
  assert.equal(run("export level.json --templates rooms -o level.png").status, 0);
  const { width, height, data } = PNG.sync.read(readFileSync(join(cwd, "level.png")));
  assert.deepEqual(
    [width, height, new Set(new Uint32Array(Uint8Array.from(data).buffer))],
    [160, 288, new Set([0xff0000c8])],
  );
});

test("what cannot be done is refused with its cause", () => {
  for (const [line, cause] of [
    ["dungeon --templates lost -o a.tmj", /box\.tmj: Cannot read .*gone\.tsx: there is no such file/],
    ["dungeon --templates rooms -o art/sheet.png", /it is an input/],
    ["dungeon --autotile stone -o a.svg", /--autotile would do nothing/],
    ["dungeon --autotile art/sheet.tsj -o a.tmj", /no tiles of that terrain/],
    ["export level.json --hallway hall", /--hallway needs --templates/],
  ]) {
    const { status, stderr } = run(line);
    assert.match(stderr, cause);
    assert.equal(status, 2);
  }
});
