// Moves a square body over a grid, in tiles. A frame is cut into short strides, so that the way taken does not depend
// on the frame rate and no wall is jumped. Each stride is tried on one axis at a time, which slides along walls, and
// one that runs straight into a wall is spent on a sidestep if there is an opening close by.

/** @import { Point } from "../../src/js/index.js" */
/** @typedef {(tile: Point) => "free" | "door" | "wall"} Terrain A `door` is one that is shut. */
/** @typedef {"x" | "y"} Axis */

/** Half the side of the body. */
export const RADIUS = 0.3;
/** In tiles a second. */
export const SPEED = 6;
const STRIDE = 0.02;
/** How far to the side the middle of an opening may be for the body to be eased into it. */
const EASE_REACH = 1.1;
/** Left between the body and a wall, so that rounding never puts it inside. */
const GAP = 1e-6;
const ACROSS = /** @type {const} */ ({ x: "y", y: "x" });

/**
 * Where the body is after walking for `seconds`. Only the direction of `heading` matters.
 * @type {(from: Point, heading: Point, seconds: number, terrain: Terrain) => Point}
 */
export function walk(from, heading, seconds, terrain) {
  const length = Math.hypot(heading.x, heading.y);
  const at = { ...from };
  if (length === 0) return at;
  for (let left = SPEED * seconds; left > 0; left -= STRIDE) {
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const step = (heading[axis] / length) * Math.min(left, STRIDE);
      if (step === 0 || advance(at, axis, step, terrain)) continue;
      const across = ACROSS[axis];
      const side = sideOfOpening(at, axis, step, terrain);
      const isSteeringAway = side * heading[across] < -Math.abs(heading[axis]) / 2;
      if (side === 0 || isSteeringAway || Math.abs(heading[across]) >= Math.abs(heading[axis])) continue;
      advance(at, across, side * Math.abs(step), terrain);
    }
  }
  return at;
}

/**
 * Moves `at` as much of `step` as it can go, and says whether that was all of it.
 * @type {(at: Point, axis: Axis, step: number, terrain: Terrain) => boolean}
 */
function advance(at, axis, step, terrain) {
  const across = ACROSS[axis];
  const line = lineAhead(at[axis], step);
  const isFree = [-RADIUS, RADIUS].every(
    (corner) => terrain({ ...at, [axis]: line, [across]: Math.floor(at[across] + corner) }) === "free",
  );
  if (isFree) at[axis] += step;
  else at[axis] = step > 0 ? line - RADIUS - GAP : line + 1 + RADIUS + GAP;
  return isFree;
}

/**
 * Which way (−1 or 1) to sidestep to the nearest opening ahead, or 0 if there is none or the body is in line with it.
 * @type {(at: Point, axis: Axis, step: number, terrain: Terrain) => number}
 */
function sideOfOpening(at, axis, step, terrain) {
  const across = ACROSS[axis];
  const own = Math.floor(at[across]);
  const nearer = at[across] - own < 0.5 ? -1 : 1;
  for (const lane of [own, own + nearer, own - nearer]) {
    const offset = lane + 0.5 - at[across];
    const ahead = terrain({ ...at, [axis]: lineAhead(at[axis], step), [across]: lane });
    if (ahead === "wall" || Math.abs(offset) > EASE_REACH) continue;
    return Math.abs(offset) < 0.5 - RADIUS ? 0 : Math.sign(offset);
  }
  return 0;
}

/**
 * The row or column that a step brings the body's leading edge into.
 * @type {(position: number, step: number) => number}
 */
const lineAhead = (position, step) => Math.floor(position + step + Math.sign(step) * RADIUS);
