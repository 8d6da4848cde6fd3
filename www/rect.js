/** @import { Point, Room, Sprite } from "../src/js/index.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Point & Size} Rect */

/** @type {(room: Room) => Rect} */
export const roomRect = ({ position, dimensions }) => ({
  x: position.x,
  y: position.y,
  width: dimensions.widthPx,
  height: dimensions.heightPx,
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
