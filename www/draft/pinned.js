import { lockOf } from "../base/locks.js";
import { sizeInTiles } from "../base/rect.js";

/** @import { Room, RoomType, ScenarioRoom } from "../../src/js/index.js" */

/**
 * A scenario of rooms exactly as they stand, each with a type of its own.
 * @type {(rooms: Room[], tileSize: number) => { tileSize: number, roomTypes: Record<string, RoomType>, rooms: ScenarioRoom[] }}
 */
export const pinnedScenario = (rooms, tileSize) => ({
  tileSize,
  roomTypes: Object.fromEntries(
    rooms.map((room, at) => [at, { ...sizeInTiles(room, tileSize), doorSlots: room.doorSlots }]),
  ),
  rooms: rooms.map((room, at) => {
    const { id, position, connections, doors } = room;
    return { id, type: String(at), position, connections, doors, ...lockOf(room) };
  }),
});
