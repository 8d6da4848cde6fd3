// Each door fills exactly the rectangle of the sprite that the library gives it.
import { centre, inset, spriteRect } from "../base/rect.js";

/** @import { Door } from "../../src/js/index.js" */
/** @import { Painter } from "./painter.js" */

const MIN_DETAILED_TILE = 7;
const MIN_LOCK_TILE = 4;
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
}

/** @type {(painter: Painter, door: Door) => void} */
function drawDoor(painter, { sprite, locked }) {
  const { theme, tile } = painter;
  const box = painter.project(spriteRect(sprite));
  painter.fill(box, locked ? theme.doorLocked : theme.door);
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
  if (!locked || tile < MIN_LOCK_TILE) return;
  painter.badge(PADLOCK, centre(box), Math.max(6, tile * 0.38), theme.text, theme.panel);
}

export const PADLOCK = new Path2D(
  "M-5-1.5h1.2V-3a3.8 3.8 0 0 1 7.6 0v1.5H5v7.2H-5z M-2-1.5h4V-3a2 2 0 0 0-4 0z M-.8.6h1.6v3H-.8z",
);
