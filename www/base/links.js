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

/**
 * A room's `connections`, from its ends.
 * @type {(ends: End[], wallOf?: (end: End) => string) => Record<string, string[]>}
 */
export function wallsOf(ends, wallOf = (/** @type {End} */ { side }) => side) {
  /** @type {Record<string, string[]>} */
  const walls = {};
  for (const end of ends) (walls[wallOf(end)] ??= []).push(end.other);
  return walls;
}

/** @type {(room: Room | undefined, side: Side, other: string) => boolean} */
export const lists = (room, side, other) => room?.connections[side]?.includes(other) ?? false;

/**
 * Names the connection between rooms, whichever comes first.
 * @type {(...ids: string[]) => string}
 */
export const pairOf = (...ids) => ids.sort().join("\0");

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

/**
 * The room with one of its doors at a slot.
 * @type {(room: Room, door: DoorName, slot: number) => Room}
 */
export function withSlot(room, { direction, connectedRoom }, slot) {
  const doors = room.doors ?? [];
  const entry = doors.find((one) => one.connectedRoom === connectedRoom && (one.direction ?? direction) === direction);
  return { ...room, doors: [{ ...entry, connectedRoom, direction, slot }, ...doors.filter((one) => one !== entry)] };
}
