/** @import { Point, Room, Side, Sprite } from "../../src/js/index.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Point & Size} Rect */

/**
 * The way out through each wall.
 * @type {Record<Side, Point>}
 */
export const OUTWARD = { north: { x: 0, y: -1 }, east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, west: { x: -1, y: 0 } };

/** @type {(a: Point, b: Point, times?: number) => Point} */
export const plus = (a, b, times = 1) => ({ x: a.x + b.x * times, y: a.y + b.y * times });

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => plus(a, b, -1);

/** @type {(a: Point | undefined, b: Point) => boolean} */
export const isAt = (a, b) => a?.x === b.x && a.y === b.y;

/** @type {(a: Point, b?: Point) => number} */
export const distance = (a, b = { x: 0, y: 0 }) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(room: Pick<Room, "position" | "dimensions">) => Rect} */
export const roomRect = ({ position, dimensions }) => ({
  x: position.x,
  y: position.y,
  width: dimensions.widthPx,
  height: dimensions.heightPx,
});

/** @type {<T extends { position: Point }>(room: T, offset: Point) => T} */
export const shifted = (room, offset) => ({ ...room, position: plus(room.position, offset) });

/** @type {(rooms: Room[]) => Rect} There must be a room. */
export const boundsOf = (rooms) => rooms.map(roomRect).reduce(union);

/** @type {(room: Pick<Room, "dimensions">, tileSize: number) => Size} */
export const sizeInTiles = ({ dimensions }, tileSize) => ({
  width: dimensions.widthPx / tileSize,
  height: dimensions.heightPx / tileSize,
});

/** @type {(sprite: Sprite) => Rect} */
export const spriteRect = ({ x, y, width, height }) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** @type {(rect: Rect) => Point} */
export const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(rect: Rect, dx: number, dy?: number) => Rect} */
export const inset = ({ x, y, width, height }, dx, dy = dx) => ({
  x: x + dx,
  y: y + dy,
  width: width - 2 * dx,
  height: height - 2 * dy,
});

/** @type {(rect: Rect, point: Point) => boolean} */
export const contains = (rect, { x, y }) =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

/** @type {(a: Rect, b: Rect) => boolean} */
export const intersects = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(a: Rect, b: Rect) => Rect} */
export function union(a, b) {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/**
 * The rectangle with these opposite corners.
 * @type {(a: Point, b: Point) => Rect}
 */
export const spanning = (a, b) => union({ ...a, width: 0, height: 0 }, { ...b, width: 0, height: 0 });

/**
 * The corner, or the middle of the edge, that lies `toward` (−1, 0 or 1 on each axis) from the centre.
 * @type {(rect: Rect, toward: Point) => Point}
 */
export const edgePoint = ({ x, y, width, height }, toward) => ({
  x: x + (width * (1 + toward.x)) / 2,
  y: y + (height * (1 + toward.y)) / 2,
});
