// A connection with no side has its door in whichever walls are nearest to touching.
import { OPPOSITE, alongWall, byId, endsOf, pairOf, wallsOf } from "../base/links.js";
import { distance } from "../base/rect.js";
import { moveToTouch, nearestWall } from "./ask.js";

/** @import { Room, Side } from "../../src/js/index.js" */
/** @import { Draft } from "./index.js" */

/**
 * The rooms with each such door in the right walls. Only the doors of the rooms that `hasMoved` are looked at.
 * @type {(draft: Pick<Draft, "sideless" | "tileSize">, rooms: Room[], hasMoved?: (id: string) => boolean) => Room[]}
 */
export function turned({ sideless, tileSize }, rooms, hasMoved = () => true) {
  if (sideless.size === 0) return rooms;
  const [before, after] = [byId(rooms), byId(rooms)];
  const at = (/** @type {string} */ id) => /** @type {Room} */ (after.get(id));

  /** @type {(id: string, other: string, side: Side) => void} */
  function putDoor(id, other, side) {
    const room = at(id);
    const connections = wallsOf(endsOf(room).filter((end) => end.other !== other));
    connections[side] = [...(connections[side] ?? []), other].sort(alongWall(side, (id) => at(id).position));
    after.set(id, { ...room, connections });
  }

  for (const { id, side, other } of [...before.values()].flatMap(endsOf)) {
    if (id > other || !(hasMoved(id) || hasMoved(other)) || !sideless.has(pairOf(id, other))) continue;
    const move = moveToTouch(at(id), side, at(other), tileSize);
    const nearest = move && distance(move) === 0 ? side : nearestWall(at(id), at(other), tileSize).side;
    if (nearest === side) continue;
    putDoor(id, other, nearest);
    putDoor(other, id, OPPOSITE[nearest]);
  }
  return rooms.map((room) => (before.get(room.id) === room ? at(room.id) : room));
}
