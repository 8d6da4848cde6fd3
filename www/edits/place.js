// Where rooms are, and how large.
import { SIDES, alongWall, byId } from "../base/links.js";
import { sizeInTiles } from "../base/rect.js";
import { Json } from "../text/json.js";
import { adopt } from "./adopt.js";
import { change, freshName, roomOf } from "./change.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { ScenarioText } from "../text/scenario.js" */

/** @type {(draft: Draft, positions: Map<string, Point>) => Draft} */
export function moveRooms(draft, positions) {
  const shown = byId(draft.rooms);
  const moved = new Map([...positions].filter(([id, position]) => !isAt(shown.get(id)?.position, position)));
  if (moved.size === 0) return draft;
  const adopted = adopt(draft, moved.keys());
  return change(adopted, (scenario) => pinAt(scenario, adopted, moved), moved);
}

/**
 * A type decides the size of its rooms. So the type is resized if this is its only room, and is copied if not.
 * @type {(draft: Draft, id: string, to: { position: Point, width: number, height: number }) => Draft}
 */
export function resizeRoom(draft, id, { position, width, height }) {
  const room = roomOf(draft, id);
  const size = sizeInTiles(room, draft.tileSize);
  if (size.width === width && size.height === height) return moveRooms(draft, new Map([[id, position]]));
  const moved = new Map(isAt(room.position, position) ? [] : [[id, position]]);
  const adopted = adopt(draft, [id]);
  let remark;
  /** @param {ScenarioText} scenario */
  const resize = (scenario) => {
    const { json } = scenario.room(id);
    const types = scenario.root.get("roomTypes");
    let type = room.type === null ? undefined : types?.get(room.type);
    if (types && type && draft.rooms.some((other) => other !== room && other.type === room.type)) {
      const name = freshName(
        String(room.type),
        new Set([...draft.roomTypes, ...draft.rooms.map((one) => one.type ?? "")]),
      );
      types.add(name, (type = new Json(String(type))));
      json.set("type", name);
      remark = `"${id}" now has the type "${name}", a copy of "${room.type}", whose other rooms keep their size.`;
    }
    type?.set("width", width);
    type?.set("height", height);
    if (!type || json.get("dimensions")?.data) json.set("dimensions", { width, height });
    pinAt(scenario, adopted, moved);
  };
  const next = change(adopted, resize, moved);
  const least = sizeInTiles(roomOf(next, id), next.tileSize);
  if (least.width !== width || least.height !== height) {
    throw new Error(
      `"${id}" cannot be ${width} × ${height} tiles. The nearest size is ${least.width} × ${least.height}.`,
    );
  }
  return { ...next, remark };
}

/** @type {(draft: Draft, ids: string[], pinned: boolean) => Draft} */
export function setPinned(draft, ids, pinned) {
  const wanted = new Set(ids);
  const adopted = pinned ? adopt(draft, ids) : draft;
  const rooms = adopted.rooms.filter((room) => wanted.has(room.id) && Boolean(room.pinned) !== pinned);
  return change(adopted, (scenario) => {
    for (const { id, position } of rooms) scenario.room(id).json.set("position", pinned ? position : undefined);
  });
}

/**
 * Pins rooms, and reorders the lists that they have overtaken a room in, since a layout keeps each list's order.
 * @type {(scenario: ScenarioText, draft: Draft, moved: Map<string, Point>) => void}
 */
function pinAt(scenario, draft, moved) {
  for (const [id, { x, y }] of moved) scenario.room(id).json.set("position", { x, y });
  const shown = byId(draft.rooms);
  for (const room of draft.written) {
    for (const side of SIDES) {
      const wall = shown.get(room.id)?.connections[side] ?? [];
      if (wall.length < 2 || !wall.some((id) => moved.has(id))) continue;
      const compare = alongWall(side, (id) => moved.get(id) ?? shown.get(id)?.position);
      scenario.room(room.id).sort(side, wall.toSorted(compare));
    }
  }
}

/** @type {(a: Point | undefined, b: Point) => boolean} */
const isAt = (a, b) => a?.x === b.x && a.y === b.y;
