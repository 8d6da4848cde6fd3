// Where the library puts the spawn, the content and the keys of the rooms on the screen.
import { byId } from "../base/links.js";
import { boundsOf, minus, plus } from "../base/rect.js";
import { Json } from "../text/json.js";
import { ScenarioText } from "../text/scenario.js";
import { sketch } from "./index.js";
import { pinnedScenario } from "./pinned.js";

/** @import { Level, Point, Room } from "../../src/js/index.js" */
/** @import { Draft } from "./index.js" */
/** @import { Report } from "./report.js" */
/** @typedef {{ id: string, room: string, offset: Point }} KeyInRoom `offset` is from the room's corner, in pixels. */

/**
 * What is on the screen, in the shape that `generate` returns, at once and with no search. Throws if there are no rooms.
 * @type {(state: { draft: Draft, report: Report }) => Level}
 */
export function levelOf({ draft, report: { doors, diagnostics } }) {
  const { rooms, seed } = draft;
  const { level, offsetIn } = furnished(draft);
  const shown = byId(rooms);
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
export function keysInRooms(draft) {
  if (draft.keys.every(({ room }) => room === null)) return [];
  const { level, offsetIn } = furnished(draft);
  return level.keys.flatMap(({ id, room, x, y }) =>
    room === null ? [] : { id, room, offset: offsetIn(room, { x, y }) },
  );
}

/**
 * A key keeps out of the doorways, so the library is shown the rooms as they stand, with all that the text puts in them.
 * It moves a room that is off the grid, so places are measured from their room's corner.
 * @type {(draft: Draft) => { level: Level, offsetIn: (id: string, point: Partial<Point>) => Point }}
 */
function furnished({ text, rooms, tileSize, startRoom }) {
  const root = new Json(text);
  const own = root.data;
  const written = new Map(new ScenarioText(root).rooms.toReversed().map(({ id, json }) => [id, json.data]));
  const pinned = pinnedScenario(rooms, tileSize);
  const filled = pinned.rooms.map((room) => ({ ...written.get(String(room.id)), exits: undefined, ...room }));
  const level = sketch(JSON.stringify({ ...own, ...pinned, startRoom, rooms: filled }));
  const placed = byId(level.rooms);
  return { level, offsetIn: (id, { x = 0, y = 0 }) => minus({ x, y }, /** @type {Room} */ (placed.get(id)).position) };
}
