// Where the library puts the spawn, the content and the keys of the rooms on the screen.
import { byId } from "../base/links.js";
import { boundsOf, minus, plus } from "../base/rect.js";

/** @import { Level, Point, Room } from "../../src/js/index.js" */
/** @import { Draft } from "./index.js" */
/** @import { Report } from "./report.js" */
/** @typedef {{ id: string, room: string, offset: Point }} KeyInRoom `offset` is from the room's corner, in pixels. */

/**
 * What is on the screen, in the shape that `generate` returns. There must be a room.
 * @type {(state: { draft: Draft, report: Report }) => Level}
 */
export function levelOf({ draft: { level, rooms, seed }, report: { doors, diagnostics } }) {
  const [shown, offsetIn] = [byId(rooms), offsetsIn(level)];
  /** @type {(id: string, point: Partial<Point>) => Point} */
  const onScreen = (id, point) => plus(/** @type {Room} */ (shown.get(id)).position, offsetIn(id, point));
  const spawn = onScreen(level.startRoom, level.spawn);
  const content = level.content?.map((item) => ({ ...item, ...onScreen(String(item.room), item) }));
  const keys = level.keys.map((key) => (key.room === null ? key : { ...key, ...onScreen(key.room, key) }));
  const ok = diagnostics.every((found) => found.severity !== "error");
  return { ...level, ok, seed, bounds: boundsOf(rooms), spawn, rooms, keys, content, doors, diagnostics };
}

/**
 * The keys that lie in rooms, in a form that still holds while a room is dragged.
 * @type {(draft: Draft) => KeyInRoom[]}
 */
export function keysInRooms({ level }) {
  const offsetIn = offsetsIn(level);
  return level.keys.flatMap(({ id, room, x, y }) =>
    room === null ? [] : { id, room, offset: offsetIn(room, { x, y }) },
  );
}

/**
 * A room that does not fit is elsewhere in the library's level, so places are measured from their room's corner.
 * @type {(level: Level) => (id: string, point: Partial<Point>) => Point}
 */
function offsetsIn({ rooms }) {
  const placed = byId(rooms);
  return (id, { x = 0, y = 0 }) => minus({ x, y }, /** @type {Room} */ (placed.get(id)).position);
}
