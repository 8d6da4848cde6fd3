// Where a dragged room comes to rest: against a neighbour if one is near, and otherwise on the grid or on a tile.
import { SIDES } from "../base/links.js";
import { OUTWARD, centre, distance, inset, intersects, minus, plus, roomRect, shifted } from "../base/rect.js";
import { find } from "../dom/index.js";
import { gridStep, moveToTouch } from "../draft/ask.js";

/** @import { Point, Room, Side } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { State } from "../store/state.js" */
/** @typedef {{ room: Room, side: Side, other: Room }} Wall A moving room's wall, and a still room that it may meet. */
/** @typedef {{ offset: Point, guides: [Point, Point][] }} Snapped */

/** How near a wall must come to be caught, in CSS pixels and at most in tiles. */
const REACH = 12;
const MAX_REACH = 2;
/** Bounds the work for a large group. */
const MAX_WALLS = 12;

/**
 * The step that the user has chosen, in level pixels.
 * @type {(tileSize: number) => Point}
 */
export const snapStep = (tileSize) =>
  find("#snap", HTMLSelectElement).value === "grid" ? gridStep(tileSize) : { x: tileSize, y: tileSize };

/** @type {(point: Point, step: Point) => Point} */
export const roundTo = ({ x, y }, step) => ({ x: Math.round(x / step.x) * step.x, y: Math.round(y / step.y) * step.y });

/**
 * Prepares to move `moving`, of which the pointer has `held`. The result snaps the pointer's offset.
 * @type {(state: State, moving: Room[], held: Room) => (wanted: Point, zoom: number) => Snapped}
 */
export function snapper({ draft: { rooms, tileSize } }, moving, held) {
  const step = snapStep(tileSize);
  const still = new Map(rooms.map((room) => [room.id, room]));
  for (const { id } of moving) still.delete(id);
  const linked = moving.flatMap((room) =>
    SIDES.flatMap((side) =>
      (room.connections[side] ?? []).flatMap((id) => still.get(id) ?? []).map((other) => ({ room, side, other })),
    ),
  );
  /** @type {(wall: Wall, offset: Point) => Point | null} */
  const ask = ({ room, side, other }, offset) => moveToTouch(shifted(room, offset), side, other, tileSize);

  return (wanted, zoom) => {
    const reach = Math.min(MAX_REACH * tileSize, Math.max(REACH / zoom, step.y / 2));
    /** @type {(room: Room) => Rect} */
    const around = (room) => inset(roomRect(shifted(room, wanted)), -reach);
    /** @type {(walls: Wall[]) => Wall[]} */
    const caught = (walls) =>
      walls
        .map((wall) => ({ wall, move: ask(wall, wanted) }))
        .map(({ wall, move }) => ({ wall, gap: move ? distance(move) : Infinity }))
        .filter(({ gap }) => gap <= reach)
        .sort((a, b) => a.gap - b.gap)
        .map(({ wall }) => wall);

    let offset = minus(roundTo(plus(held.position, wanted), step), held.position);
    // A room that is off the grid can still be put back where it was.
    if (distance(wanted) < distance(wanted, offset)) offset = { x: 0, y: 0 };

    const close = linked.filter(({ room, other }) => intersects(around(room), roomRect(other)));
    let walls = caught(close.slice(0, MAX_WALLS));
    // The nearest has the last word.
    for (const wall of walls.toReversed()) offset = plus(offset, ask(wall, offset) ?? { x: 0, y: 0 });

    if (walls.length === 0) {
      const area = around(held);
      const others = [...still.values()].filter((other) => intersects(area, roomRect(other))).slice(0, MAX_WALLS);
      walls = caught(
        others.flatMap((other) => facing(area, roomRect(other)).map((side) => ({ room: held, side, other }))),
      ).slice(0, 1);
      for (const wall of walls) {
        // With no door to keep, the room only closes the gap, and stays on its step along the wall.
        const { x, y } = ask(wall, offset) ?? { x: 0, y: 0 };
        offset = plus(offset, OUTWARD[wall.side].x ? { x, y: 0 } : { x: 0, y });
      }
    }
    const met = walls.filter((wall) => distance(ask(wall, offset) ?? step) === 0);
    return { offset, guides: met.map((wall) => guide({ ...wall, room: shifted(wall.room, offset) })) };
  };
}

/**
 * The two walls of `from` that look towards `to`.
 * @type {(from: Rect, to: Rect) => Side[]}
 */
function facing(from, to) {
  const { x, y } = minus(centre(to), centre(from));
  return [x < 0 ? "west" : "east", y < 0 ? "north" : "south"];
}

/**
 * The stretch of wall that two rooms share.
 * @type {(wall: Wall) => [Point, Point]}
 */
function guide({ room, side, other }) {
  const [a, b] = [roomRect(room), roomRect(other)];
  const from = { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) };
  const to = { x: Math.min(a.x + a.width, b.x + b.width), y: Math.min(a.y + a.height, b.y + b.height) };
  return [from, OUTWARD[side].x ? { x: from.x, y: to.y } : { x: to.x, y: from.y }];
}
