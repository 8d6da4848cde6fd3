import assert from "node:assert/strict";
import { test } from "node:test";
import { findFaults } from "../../benches/faults.js";

const WEST = { x: 1, y: 1, width: 2, height: 3 };
const EAST = { x: 5, y: 1, width: 2, height: 3 };

/** The faults that a drawing has, in which `#` is wall, `.` floor, `+` a door and `x` a door that was never opened. */
function faultsOf(drawing, rooms = [WEST, EAST]) {
  const rows = drawing.trim().split(/\s+/);
  const tiles = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
  const faults = findFaults({
    width: rows[0].length,
    height: rows.length,
    open: Uint8Array.from(tiles, ({ mark }) => ".+".includes(mark)),
    rooms,
    doors: tiles.filter(({ mark }) => "+x".includes(mark)),
  });
  return Object.fromEntries(Object.entries(faults).filter(([, count]) => count > 0));
}

const SOUND = `
  ########
  #..##..#
  #..++..#
  #..##..#
  ########`;

test("a sound map has no faults, with two doors to a doorway or one", () => {
  assert.deepEqual(faultsOf(SOUND), {});
  assert.deepEqual(faultsOf(SOUND.replace("++", "+.")), {});
  const stacked = [1, 3].map((y) => ({ x: 1, y, width: 3, height: 1 }));
  assert.deepEqual(faultsOf("##### #...# ##+## #...# #####", stacked), {});
});

test("a room that shares floor with another overlaps", () => {
  assert.deepEqual(faultsOf(SOUND, [WEST, EAST, { x: 2, y: 3, width: 1, height: 1 }]), { "overlapping rooms": 1 });
});

test("a room that only a diagonal step leads to is unreachable", () => {
  const drawing = `
    ########
    #...#..#
    #..#...#
    #..##..#
    ########`;
  assert.deepEqual(faultsOf(drawing), { "unreachable rooms": 1 });
});

test("a door that faces a wall, or is one, is blocked", () => {
  assert.deepEqual(faultsOf(SOUND.replace("#..##..#", "#..+#..#").replace("++", "..")), { "blocked doors": 1 });
  assert.deepEqual(faultsOf(SOUND.replace("++", "x.")), { "blocked doors": 1, "unreachable rooms": 1 });
});

test("a door with a gap beside it is unframed", () => {
  const drawing = `
    ########
    #......#
    #..+...#
    #..##..#
    ########`;
  assert.deepEqual(faultsOf(drawing), { "unframed doors": 1 });
});

test("floor is found on each edge of the map", () => {
  const drawing = `
    #.######
    ...##..#
    #..++...
    #..##..#
    #####.##`;
  assert.deepEqual(faultsOf(drawing), { "floor on the edge": 4 });
});
