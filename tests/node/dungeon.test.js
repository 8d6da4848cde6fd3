// Dungeons and tile maps across the boundary.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, generateDungeon, toTileMap, validate } from "doorwright";

test("a dungeon is plain data but for its tiles, and each door has its tile", () => {
  const { map, ...rest } = generateDungeon({ seed: 2, rooms: 6 });
  assert.deepEqual(JSON.parse(JSON.stringify(rest)), rest);
  assert.ok(map.tiles instanceof Uint8Array);
  for (const { tile, edge, roomId } of rest.doors) {
    assert.equal(map.tiles[tile.y * map.width + tile.x], 3);
    assert.ok([rest.edges[edge].from, rest.edges[edge].to].includes(roomId));
  }
});

test("a dungeon that was stored as JSON is still a dungeon", () => {
  const dungeon = generateDungeon();
  const stored = JSON.parse(JSON.stringify(dungeon));
  assert.deepEqual([validate(stored).ok, toTileMap(stored)], [true, dungeon.map]);
});

test("what is no level or dungeon is refused with a reason", () => {
  const dungeon = generateDungeon({ seed: 1, rooms: 2 });
  const level = generate({ startRoom: "a", rooms: { a: {} } });
  for (const [value, message] of [
    [undefined, /missing/],
    [{ ...level, formatVersion: 2 }, /Upgrade/],
    [{ ...dungeon, map: { ...dungeon.map, tiles: [1, 2] } }, /has 2 tiles/],
    [{ ...dungeon, map: { ...dungeon.map, tiles: dungeon.map.tiles.map(() => 7) } }, /tile 7/],
  ]) {
    assert.throws(() => validate(value), message);
  }
});

test("a misspelt field of a config is a warning", () => {
  assert.match(generateDungeon({ corridorWdith: 1 }).diagnostics.at(-1).message, /corridorWidth/);
});

test("any unknown field of a config is a warning, but a room's own data is not", () => {
  const { ok, diagnostics } = generateDungeon({ $schema: "x", roomCount: 9, rooms: [{ id: "a", mood: "calm" }] });
  assert.deepEqual([ok, diagnostics.map(({ code, path }) => [code, path])], [true, [["unknown-field", "/roomCount"]]]);
});

test("a result is taken back even if its text is past the limit for input", () => {
  const dungeon = generateDungeon({ seed: 1, rooms: 2 });
  assert.ok(validate({ ...dungeon, notes: "x".repeat(65 << 20) }).ok);
});
