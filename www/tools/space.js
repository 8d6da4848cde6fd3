// Finding space for a room.
import { SIDES } from "../base/links.js";
import { OUTWARD, distance, intersects, plus, roomRect } from "../base/rect.js";
import { moveToTouch, overlapsAny } from "./ask.js";
import { gridStep, shifted } from "./snap.js";

/** @import { Point, Room, Side } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Shape } from "./ask.js" */

/**
 * A free position from which a door can join `room` to `host`, if there is one. It is as square to the host as it can
 * be, and then as near as it can be to where the room is.
 * @type {(draft: Draft, room: Shape, host: Room) => Point | undefined}
 */
export function positionBeside({ rooms, tileSize }, room, host) {
  const others = rooms.filter((other) => other !== room);
  const tries = SIDES.flatMap((side) => alongside(roomRect(room), side, roomRect(host), gridStep(tileSize)));
  tries.sort((a, b) => a.skew - b.skew || distance(a.position, room.position) - distance(b.position, room.position));
  for (const { side, position } of tries) {
    const move = moveToTouch({ ...room, position }, side, host, tileSize);
    const placed = move && shifted({ ...room, position }, move);
    if (placed && !overlapsAny(placed, others, tileSize)) return placed.position;
  }
  return undefined;
}

/**
 * Positions, a grid unit apart, at which the `side` of `rect` lies along `host`. `skew` counts from the host's corner.
 * @type {(rect: Rect, side: Side, host: Rect, step: Point) => { side: Side, position: Point, skew: number }[]}
 */
function alongside(rect, side, host, step) {
  const way = OUTWARD[side];
  const [axis, length] = way.x ? /** @type {const} */ (["y", "height"]) : /** @type {const} */ (["x", "width"]);
  const size = way.x + way.y > 0 ? rect : host;
  const corner = { x: host.x - way.x * size.width, y: host.y - way.y * size.height };
  const found = [];
  for (let units = 1 - Math.ceil(rect[length] / step[axis]); units * step[axis] < host[length]; units++) {
    found.push({ side, position: { ...corner, [axis]: corner[axis] + units * step[axis] }, skew: Math.abs(units) });
  }
  return found;
}

/**
 * The shortest move by grid units, in a straight line, that takes `rect` clear of every room.
 * @type {(draft: Draft, rect: Rect) => Point}
 */
export function offsetToFreeSpace({ rooms, tileSize }, rect) {
  const step = gridStep(tileSize);
  const taken = rooms.map(roomRect);
  for (let units = 0; ; units++) {
    for (const { x, y } of [OUTWARD.east, OUTWARD.south, OUTWARD.west, OUTWARD.north]) {
      const offset = { x: x * units * step.x, y: y * units * step.y };
      const moved = { ...rect, ...plus(rect, offset) };
      if (!taken.some((other) => intersects(other, moved))) return offset;
    }
  }
}
