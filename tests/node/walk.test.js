import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { RADIUS, SPEED, walk } from "../../www/play/walk.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Terrain } from "../../www/play/walk.js" */

/**
 * Open ground, but for a wall along row 0 with `gap` at column 0.
 * @type {(gap: ReturnType<Terrain>) => Terrain}
 */
const wallWith = (gap) => (tile) => (tile.y !== 0 ? "free" : tile.x === 0 ? gap : "wall");
const NORTH = { x: 0, y: -1 };

/** @type {(actual: Point, expected: Point, within?: number) => void} */
const assertNear = (actual, expected, within = 1e-4) =>
  assert.ok(Math.hypot(actual.x - expected.x, actual.y - expected.y) < within, JSON.stringify({ actual, expected }));

describe("walking", () => {
  it("is no faster on a diagonal", () => {
    const end = walk({ x: 0, y: 2 }, { x: 3, y: 4 }, 1, wallWith("wall"));
    assertNear(end, { x: 0.6 * SPEED, y: 2 + 0.8 * SPEED });
  });

  it("slides along a wall, and does not jump it in a long frame", () => {
    const end = walk({ x: 5, y: 2 }, { x: 3, y: -4 }, 10, wallWith("wall"));
    assertNear(end, { x: 5 + 6 * SPEED, y: 1 + RADIUS });
  });

  it("eases into a doorway from close by, to the same place at any frame rate", () => {
    const from = { x: 1.3, y: 2 };
    const end = walk(from, NORTH, 1, wallWith("free"));
    assert.ok(end.y < 0);
    for (const rate of [10, 60, 144, 1000]) {
      let at = from;
      for (let frame = 0; frame < rate; frame++) at = walk(at, NORTH, 1 / rate, wallWith("free"));
      assertNear(at, end, 0.05);
    }
    for (const x of [-0.5, 1.5]) assert.ok(walk({ x, y: 2 }, NORTH, 1, wallWith("free")).y < 0);
    assertNear(walk({ x: 2.5, y: 2 }, NORTH, 1, wallWith("free")), { x: 2.5, y: 1 + RADIUS });
  });

  it("lines up with a shut door, and stops at it", () => {
    assertNear(walk({ x: 1.3, y: 2 }, NORTH, 1, wallWith("door")), { x: 1 - RADIUS, y: 1 + RADIUS }, 0.05);
  });
});
