// Feeds mangled input to every entry point. Each call must return, or throw an Error with diagnostics: never a trap.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as doorwright from "doorwright";

const { DoorSystem, generate, generateDungeon, placeDoors, toTiled, toTileMap, validate, verifyDoorAlignment } =
  doorwright;
const ROUNDS = Number(process.env.MANGLE_ROUNDS ?? 300);
const QUIET = { log: "none" };
const NUMBERS = [0, 1, -1, 2, 0.5, 7, 33, -64, 999, 2 ** 31 - 1, -(2 ** 31), 2 ** 32, 1e300, NaN];
const ODDITIES = [
  ...NUMBERS,
  ...NUMBERS,
  null,
  undefined,
  true,
  "",
  "north",
  "foyer",
  "__proto__",
  [],
  {},
  [[]],
  { x: 0, y: 0 },
];

/** A copy of `value` in which a few parts are replaced, by an oddity or by another part. */
function mangle(value, below) {
  const copy = structuredClone(value);
  const places = [];
  const visit = (parent) => {
    for (const [key, child] of Object.entries(parent)) {
      places.push([parent, key, child]);
      if (child && typeof child === "object" && !ArrayBuffer.isView(child)) visit(child);
    }
  };
  visit(copy);
  for (let left = 1 + below(3); left > 0; left--) {
    const [parent, key, old] = places[below(places.length)];
    const alike = places.filter(([, name]) => name === key).map(([, , part]) => part);
    const choices = [alike, typeof old === "number" ? NUMBERS : alike, ODDITIES][below(3)];
    parent[key] = structuredClone(choices[below(choices.length)]);
  }
  return copy;
}

const scenario = JSON.parse(readFileSync(new URL("../../www/examples/museum.json", import.meta.url), "utf8"));
Object.assign(scenario.rooms.foyer, {
  position: { x: 0, y: 0 },
  content: [{ wall: "north", at: 0.5, offset: { x: 1, y: 1 } }],
});
scenario.rooms.security.doors = [{ connectedRoom: "gift_shop", slot: 3 }];
const level = generate(scenario, QUIET);
const grown = {
  seed: 1,
  rooms: 6,
  loops: 0.3,
  corridorWidth: 2,
  minRoomSize: 4,
  maxRoomSize: 9,
  width: 80,
  height: 80,
  tileSize: 16,
};
const edges = [
  { from: "a", to: "b", content: [{ at: 0.5 }] },
  { from: "b", to: "c" },
  { from: "c", to: "a" },
];
const graph = { seed: 1, corridorWidth: 3, rooms: [{ id: "a", width: 8 }, { id: "b", height: 7 }, { id: "c" }], edges };
const given = { ...graph, rooms: [{ id: "a", x: 5, y: 5, width: 8 }, { id: "b", x: 40, y: 9 }, { id: "c" }] };
const dungeon = generateDungeon(grown);
const playing = new DoorSystem(level);
playing.addGate({ x: 64, y: 96, width: 32, height: 64 });

function play(world) {
  const doors = new DoorSystem(world);
  doors.update([{ id: 1, faction: "ally", ...world.spawn, radius: 40 }]);
  doors.fieldOfView(world.spawn, 9);
  doors.findPath(world.spawn, { x: 100, y: 100 });
}

const ENTRY_POINTS = {
  generate: [[scenario], (input) => generate(input, { ...QUIET, maxSteps: 50_000 })],
  placeDoors: [[level.rooms], (input) => placeDoors(input, QUIET)],
  "placeDoors by the per-room rule": [[level.rooms], (input) => placeDoors(input, { ...QUIET, rule: "per-room" })],
  verifyDoorAlignment: [[level.doors.slice(0, 2)], (input) => verifyDoorAlignment(...input)],
  generateDungeon: [[grown, graph, given], (input) => generateDungeon({ ...input, ...QUIET })],
  "generateDungeon with elbows": [
    [grown, graph, given],
    (input) => generateDungeon({ ...input, ...QUIET, corridors: "elbow" }),
  ],
  toTileMap: [[level, dungeon], toTileMap],
  toTiled: [[level, dungeon], toTiled],
  validate: [[level, dungeon], validate],
  DoorSystem: [[level, dungeon], play],
  "DoorSystem.restore": [[playing.save()], (input) => DoorSystem.restore(level, input).update([])],
};

for (const [name, [samples, call]] of Object.entries(ENTRY_POINTS)) {
  test(`${name} survives mangled input`, () => {
    let state = 1;
    const below = (end) => (state = (state * 48271) % 2147483647) % end;
    let refused = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const input = mangle(samples[round % samples.length], below);
      try {
        call(input);
      } catch (error) {
        assert.ok(error.diagnostics?.length > 0, `round ${round}: ${error}`);
        refused++;
      }
    }
    assert.ok(refused > 0 && refused < ROUNDS, `${refused} of ${ROUNDS} were refused`);
  });
}
