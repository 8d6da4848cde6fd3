// Sides, and who is beyond them.

/** @import { Door, Point, Room, Side } from "../../src/js/index.js" */
/** @typedef {{ id: string, side: Side, other: string }} End One room's end of a link. */
/** @typedef {Pick<Door, "roomId" | "direction" | "connectedRoom">} DoorName Outlasts an edit, as an id does not. */

/** @type {Side[]} */
export const SIDES = ["north", "south", "east", "west"];

/** @type {Record<Side, Side>} */
export const OPPOSITE = { north: "south", south: "north", east: "west", west: "east" };

/** @type {(rooms: Room[]) => Map<string, Room>} */
export const byId = (rooms) => new Map(rooms.toReversed().map((room) => [room.id, room]));

/** @type {(room: Room) => string[]} */
export const neighbours = (room) => Object.values(room.connections).flat();

/** @type {(room: Room) => End[]} */
export const endsOf = ({ id, connections }) =>
  SIDES.flatMap((side) => (connections[side] ?? []).map((other) => ({ id, side, other })));

/** @type {(room: Room | undefined, side: Side, other: string) => boolean} */
export const lists = (room, side, other) => room?.connections[side]?.includes(other) ?? false;

/** @type {(a: DoorName, b: DoorName) => boolean} */
export const isSameDoor = (a, b) =>
  a.roomId === b.roomId && a.direction === b.direction && a.connectedRoom === b.connectedRoom;

/**
 * Compares ids by how far along a wall their rooms are. An id with no room ties with any other.
 * @type {(side: Side, positionOf: (id: string) => Point | undefined) => (a: string, b: string) => number}
 */
export function alongWall(side, positionOf) {
  const axis = side === "north" || side === "south" ? "x" : "y";
  return (a, b) => (positionOf(a)?.[axis] ?? NaN) - (positionOf(b)?.[axis] ?? NaN) || 0;
}
