// Questions that gestures and edits put to the library. Each is about one or two rooms, so it is cheap in a level of any size.
import { GRID_UNIT, generate, placeDoors } from "../../src/js/index.js";
import { SIDES } from "../base/links.js";
import { OUTWARD, distance, intersects, minus, roomRect, shifted } from "../base/rect.js";

/** @import { Door, Point, Room, RoomInput, Side } from "../../src/js/index.js" */
/** @import { Size } from "../base/rect.js" */
/** @typedef {Pick<Room, "position" | "dimensions" | "doorSlots">} Shape */

/** @type {(tileSize: number) => Point} */
export const gridStep = (tileSize) => ({ x: GRID_UNIT.width * tileSize, y: GRID_UNIT.height * tileSize });

/**
 * The dimensions that the library gives a room that asks for `size` in tiles, or for none. Throws past its limit.
 * @type {(tileSize: number, size?: Size) => Room["dimensions"]}
 */
export const grantedSize = (tileSize, size) =>
  generate({ tileSize, rooms: { room: { dimensions: size } } }, { log: "none" }).rooms[0].dimensions;

/**
 * The smallest move of `room` after which its `side` touches `other`, or null if there is none.
 * @type {(room: Shape, side: Side, other: Shape, tileSize: number) => Point | null}
 */
export function moveToTouch(room, side, other, tileSize) {
  const missed = placePair(room, side, other, tileSize).diagnostics.find(({ code }) => code === "door-misaligned");
  if (!missed) return { x: 0, y: 0 };
  if (!missed.fix) return null;
  const { position } = missed.fix;
  return missed.fix.room === "room" ? minus(position, room.position) : minus(other.position, position);
}

/**
 * The wall of `room` that is nearest to touching `other`.
 * @type {(room: Shape, other: Shape, tileSize: number) => { side: Side, gap: number }}
 */
export function nearestWall(room, other, tileSize) {
  /** @param {Side} side */
  const gap = (side) => distance(moveToTouch(room, side, other, tileSize) ?? { x: Infinity, y: 0 });
  return SIDES.map((side) => ({ side, gap: gap(side) })).reduce((a, b) => (b.gap < a.gap ? b : a));
}

/**
 * The column or row of its room at which a door stands.
 * @type {(door: Door, room: Shape, tileSize: number) => number}
 */
export const slotOf = ({ direction, sprite }, { position }, tileSize) =>
  Math.floor(minus(sprite, position)[OUTWARD[direction].x ? "y" : "x"] / tileSize);

/**
 * The slots in `room` and in `other` at which their door would be after the smallest move that makes them touch.
 * `slot` is the one that `room` would prefer.
 * @type {(room: Shape, side: Side, other: Shape, tileSize: number, slot: number) => number[]}
 */
export function meetingSlots(room, side, other, tileSize, slot) {
  const moved = shifted(room, moveToTouch(room, side, other, tileSize) ?? { x: 0, y: 0 });
  const { doors } = placePair(moved, side, other, tileSize, slot);
  return Object.entries({ room: moved, other }).map(([id, shape]) =>
    slotOf(/** @type {Door} */ (doors.find(({ roomId }) => roomId === id)), shape, tileSize),
  );
}

/**
 * The columns or rows of its room at which a door may stand, in order.
 * @type {(rooms: Room[], door: Door, tileSize: number) => number[]}
 */
export function allowedSlots(rooms, { roomId, direction, connectedRoom }, tileSize) {
  const [room, other] = [roomId, connectedRoom].map((wanted) => rooms.find(({ id }) => id === wanted));
  if (!room || !other) return [];
  const length = Math.max(room.dimensions.widthPx, room.dimensions.heightPx) / tileSize;
  return Array.from({ length }, (_, slot) => slot).filter((slot) =>
    placePair(room, direction, other, tileSize, slot).diagnostics.every(({ code }) => code !== "slot-ignored"),
  );
}

/**
 * Rooms may share a wall, so not every two whose rectangles meet overlap.
 * @type {(room: Shape, others: Shape[], tileSize: number) => boolean}
 */
export const overlapsAny = (room, others, tileSize) =>
  others
    .filter((other) => intersects(roomRect(room), roomRect(other)))
    .some((other) => {
      const { diagnostics } = placeDoors([bare("room", room), bare("other", other)], { tileSize, log: "none" });
      return diagnostics.some(({ code }) => code === "rooms-overlap");
    });

/** @type {(id: string, shape: Shape) => RoomInput} */
const bare = (id, { position, dimensions, doorSlots }) => ({ id, position, dimensions, doorSlots });

/**
 * @param {Shape} room
 * @param {Side} side
 * @param {Shape} other
 * @param {number} tileSize
 * @param {number} [slot]
 */
function placePair(room, side, other, tileSize, slot) {
  const linked = { ...bare("room", room), connections: { [side]: "other" }, doors: [{ connectedRoom: "other", slot }] };
  return placeDoors([linked, bare("other", other)], { tileSize, log: "none" });
}
