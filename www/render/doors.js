// Each door fills exactly the rectangle of the sprite that the library gives it. Each kind has a shape of its own.
import { OUTWARD, centre, inset, plus, spriteRect } from "../base/rect.js";

/** @import { Door, Point, Side } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Painter } from "./painter.js" */

const MIN_DETAILED_TILE = 7;
const MIN_MARKED_TILE = 4;
const MIN_PAIRED_TILE = 3;

/** @type {(painter: Painter, doors: Door[]) => void} */
export function drawDoors(painter, doors) {
  // From far off a pair of doors is one speck, and there may be thousands of them.
  const both = painter.tile >= MIN_PAIRED_TILE;
  const visible = doors.filter(
    ({ direction, locked, sprite }) =>
      (both || locked || direction === "north" || direction === "west") && painter.sees(spriteRect(sprite)),
  );
  // An aligned north/south pair is in one place, and the lock is what matters there.
  for (const door of visible) if (!door.locked) drawDoor(painter, door);
  for (const door of visible) if (door.locked) drawDoor(painter, door);
  if (painter.tile >= MIN_MARKED_TILE) for (const door of visible) drawMarks(painter, door);
}

/** @type {(painter: Painter, door: Door) => void} */
function drawDoor(painter, { sprite, locked, secret }) {
  const { theme, tile } = painter;
  const box = painter.project(spriteRect(sprite));
  const colour = locked ? theme.doorLocked : theme.door;
  if (secret && tile >= MIN_MARKED_TILE) {
    painter.fill(box, theme.wall);
    painter.outline(box, colour, 2, [3, 3]);
    return;
  }
  painter.fill(box, colour);
  if (tile >= MIN_DETAILED_TILE) {
    const panel = inset(box, tile / 5);
    if (sprite.height > sprite.width) {
      const height = panel.height * 0.4;
      painter.fill({ ...panel, height }, theme.shade);
      painter.fill({ ...panel, y: panel.y + panel.height - height, height }, theme.shade);
      painter.dot({ x: box.x + tile * 0.78, y: centre(box).y }, tile / 13, theme.doorEdge);
    } else {
      // A side door is seen edge on: a leaf at the outer side of its threshold.
      const width = tile / 4;
      painter.fill(panel, theme.shade);
      painter.fill(
        { ...box, x: sprite.flipX ? box.x + box.width - width / 2 : box.x, width: width / 2 },
        theme.doorEdge,
      );
    }
    painter.outline(box, theme.doorEdge);
  }
}

/** @type {(painter: Painter, door: Door) => void} */
function drawMarks(painter, { sprite, direction, locked, consumes, oneWay, barred }) {
  if (!locked && !oneWay) return;
  const radius = Math.max(6, painter.tile * 0.38);
  const box = painter.project(spriteRect(sprite));
  if (locked) drawPadlock(painter, centre(box), radius, consumes);
  if (oneWay && !barred) drawOneWay(painter, box, direction, radius);
}

/**
 * One that spends a key is cut out of a disc in the colour of keys, and has a ring round it.
 * @type {(painter: Painter, at: Point, radius: number, consumes?: boolean) => void}
 */
export function drawPadlock(painter, at, radius, consumes) {
  const { text, panel, warning } = painter.theme;
  if (!consumes) return painter.badge(PADLOCK, at, radius, text, panel);
  painter.dot(at, radius + 3, warning);
  painter.dot(at, radius + 1.5, panel);
  painter.badge(PADLOCK, at, radius, panel, warning);
}

/**
 * An arrow on the floor before a door, on the side from which it can be passed.
 * @type {(painter: Painter, door: Rect, direction: Side, radius: number, colour?: string) => void}
 */
export function drawOneWay(painter, door, direction, radius, colour = painter.theme.text) {
  const way = OUTWARD[direction];
  const back = (way.x === 0 ? door.height : door.width) / 2 + radius;
  painter.badge(ARROWS[direction], plus(centre(door), way, -back), radius, painter.theme.panel, colour);
}

export const PADLOCK = new Path2D(
  "M-5-1.5h1.2V-3a3.8 3.8 0 0 1 7.6 0v1.5H5v7.2H-5z M-2-1.5h4V-3a2 2 0 0 0-4 0z M-.8.6h1.6v3H-.8z",
);
const ARROWS = {
  north: new Path2D("M0-7l6 7H2v6h-4V0h-4z"),
  south: new Path2D("M0 7l6-7H2v-6h-4V0h-4z"),
  east: new Path2D("M7 0l-7 6V2h-6v-4H0v-4z"),
  west: new Path2D("M-7 0l7 6V2h6v-4H0v-4z"),
};
