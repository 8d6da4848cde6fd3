// Finding space for a room.
import { SIDES } from "../base/links.js";
import { OUTWARD, distance, inset, intersects, plus, roomRect, shifted } from "../base/rect.js";
import { gridStep, moveToTouch, overlapsAny } from "../draft/ask.js";

/** @import { Point, Room, Side } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Shape } from "../draft/ask.js" */

/** @type {Side[]} The ways in which to look for space, the likeliest first. */
const WAYS = ["east", "south", "west", "north"];
/** In tiles: how far along a wall a room is tried, each way. */
const MAX_SLIDE = 40;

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
 * @type {(draft: Draft, rect: Rect, ways?: Side[]) => Point}
 */
export function offsetToFreeSpace({ rooms, tileSize }, rect, ways = WAYS) {
  const step = gridStep(tileSize);
  const taken = rooms.map(roomRect);
  for (let units = 0; ; units++) {
    for (const { x, y } of ways.map((side) => OUTWARD[side])) {
      const offset = { x: x * units * step.x, y: y * units * step.y };
      const moved = { ...rect, ...plus(rect, offset) };
      if (!taken.some((other) => intersects(other, moved))) return offset;
    }
  }
}

/**
 * Moves that leave a margin round `rect`, in which hallways can run: the shortest in each direction, shortest first.
 * @type {(draft: Draft, rect: Rect) => Point[]}
 */
export function offsetsToFreeSpace(draft, rect) {
  const step = gridStep(draft.tileSize);
  const padded = inset(rect, -2 * step.x, -2 * step.y);
  return SIDES.map((side) => offsetToFreeSpace(draft, padded, [side])).sort((a, b) => distance(a) - distance(b));
}

/**
 * The moves of `room` after which its `side` touches `other`, a tile apart. On a long wall, only the nearest.
 * @type {(room: Shape, side: Side, other: Shape, tileSize: number) => Point[]}
 */
export function offsetsToTouch(room, side, other, tileSize) {
  const nearest = moveToTouch(room, side, other, tileSize);
  if (!nearest) return [];
  const along = OUTWARD[side].x ? { x: 0, y: tileSize } : { x: tileSize, y: 0 };
  return Array.from({ length: 2 * MAX_SLIDE + 1 }, (_, at) => plus(nearest, along, at - MAX_SLIDE)).filter((offset) => {
    const moved = shifted(room, offset);
    if (!intersects(inset(roomRect(moved), -1), roomRect(other))) return false;
    return distance(moveToTouch(moved, side, other, tileSize) ?? along) === 0;
  });
}
