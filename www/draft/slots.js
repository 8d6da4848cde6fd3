// The library picks a door's corner by where its rooms stand, so rooms that move together may have to say where it was.
import { byId, withSlot } from "../base/links.js";
import { slotOf } from "./ask.js";
import { doorKey, place } from "./report.js";

/** @import { Door, Room } from "../../src/js/index.js" */
/** @typedef {{ door: Door, slot: number }} HeldDoor */

/**
 * One record of each door that is in line in both lists of rooms but at another slot, with the slot that it has `before`.
 * @type {(before: Room[], after: Room[], tileSize: number) => HeldDoor[]}
 */
export function jumpedDoors(before, after, tileSize) {
  const [was, now] = [before, after].map((rooms) => {
    const index = byId(rooms);
    const { doors, diagnostics } = place(rooms, tileSize);
    const missed = new Set(diagnostics.flatMap(({ code, door }) => (code === "door-misaligned" ? [door] : [])));
    return doors
      .filter(({ id, direction }) => !missed.has(id) && (direction === "north" || direction === "west"))
      .map((door) => ({ door, slot: slotOf(door, /** @type {Room} */ (index.get(door.roomId)), tileSize) }));
  });
  const slots = new Map(now.map(({ door, slot }) => [doorKey(door), slot]));
  return was.filter(({ door, slot }) => (slots.get(doorKey(door)) ?? slot) !== slot);
}

/** @type {(rooms: Room[], held: HeldDoor[]) => Room[]} */
export function withSlots(rooms, held) {
  const changed = byId(rooms);
  for (const { door, slot } of held)
    changed.set(door.roomId, withSlot(/** @type {Room} */ (changed.get(door.roomId)), door, slot));
  const ids = new Set(held.map(({ door }) => door.roomId));
  return rooms.map((room) => (ids.has(room.id) && changed.get(room.id)) || room);
}
