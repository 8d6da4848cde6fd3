// The walk after which a player is trapped, as arrows through the doors that it takes.
import { byId } from "../base/links.js";
import { centre, distance, inset, minus, plus, roomRect, spanning } from "../base/rect.js";
import { toScreen } from "../base/viewport.js";

/** @import { Door, Point, Room } from "../../src/js/index.js" */
/** @import { State } from "../store/state.js" */
/** @import { Painter } from "./painter.js" */

/** In CSS pixels. The walk keeps to the right, so that a way there and back shows as two lines. */
const KEEP_RIGHT = 3;
const BARB = 6;
const MARK = { width: 44, height: 16 };

/** @type {(painter: Painter, state: State) => void} */
export function drawTrap(painter, { draft, report }) {
  const walk = report.diagnostics.find(({ code }) => code === "soft-lock")?.rooms;
  if (!walk) return;
  drawWalk(painter, pointsOf(walk, byId(draft.rooms), report.doors), painter.theme.error, "TRAP");
}

/**
 * Arrows from point to point, in level pixels, with any mark at the end.
 * @type {(painter: Painter, points: Point[], colour: string, mark?: string) => void}
 */
export function drawWalk(painter, points, colour, mark) {
  const lines = points.slice(1).flatMap((to, at) => {
    if (!painter.sees(inset(spanning(points[at], to), -1))) return [];
    return arrow(toScreen(painter.view, points[at]), toScreen(painter.view, to));
  });
  painter.lines(lines, painter.theme.panel, 4.5);
  painter.lines(lines, colour, 2);
  if (!mark) return;
  const { x, y } = toScreen(painter.view, points[points.length - 1]);
  painter.setFont(10, 700);
  painter.pill(mark, { ...MARK, x: x - MARK.width / 2, y: y + 20 }, colour);
}

/**
 * The middles of the rooms and the doors on a walk, in level pixels.
 * @type {(walk: string[], rooms: Map<string, Room>, doors: Door[]) => Point[]}
 */
function pointsOf(walk, rooms, doors) {
  /** @type {Map<string, Door[]>} */
  const exits = new Map([...rooms.keys()].map((id) => [id, []]));
  for (const door of doors) if (!door.barred) exits.get(door.roomId)?.push(door);
  /** @type {(id: string) => Point} */
  const middleOf = (id) => centre(roomRect(/** @type {Room} */ (rooms.get(id))));

  /**
   * A walk names no hallways, so this finds the doors through any that lies between.
   * @type {(from: string, to: string) => Door[]}
   */
  function doorsBetween(from, to) {
    const ways = new Map([[from, /** @type {Door[]} */ ([])]]);
    for (const [id, way] of ways) {
      for (const door of exits.get(id) ?? []) {
        const next = door.connectedRoom;
        if (next === to) return [...way, door];
        if (rooms.get(next)?.generated && !ways.has(next)) ways.set(next, [...way, door]);
      }
    }
    return [];
  }
  const taken = walk.slice(1).flatMap((to, at) => doorsBetween(walk[at], to));
  return [middleOf(walk[0]), ...taken.flatMap(({ sprite, connectedRoom }) => [sprite, middleOf(connectedRoom)])];
}

/**
 * A line with a head half way along, if there is space for one.
 * @type {(from: Point, to: Point) => [Point, Point][]}
 */
function arrow(from, to) {
  const length = distance(from, to);
  if (length < 4 * BARB) return [[from, to]];
  const ahead = plus({ x: 0, y: 0 }, minus(to, from), 1 / length);
  const right = { x: -ahead.y, y: ahead.x };
  const start = plus(from, right, KEEP_RIGHT);
  const [tip, neck] = [length / 2 + BARB, length / 2].map((along) => plus(start, ahead, along));
  return [
    [start, plus(start, ahead, length)],
    [plus(neck, right, BARB * 0.8), tip],
    [plus(neck, right, -BARB * 0.8), tip],
  ];
}
