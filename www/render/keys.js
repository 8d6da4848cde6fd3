// Keys, each on its tile.
import { plus } from "../base/rect.js";
import { toScreen } from "../base/viewport.js";

/** @import { Point, Room } from "../../src/js/index.js" */
/** @import { KeyInRoom } from "../draft/level.js" */
/** @import { Painter } from "./painter.js" */

const KEY = new Path2D("M-.6-1H7v4.5H5V1H-.6a3.5 3.5 0 1 1 0-2z M-5.4 0a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0z");
const MIN_KEY_TILE = 4;

/** @type {(painter: Painter, rooms: Room[], keys: KeyInRoom[]) => void} */
export function drawKeys(painter, rooms, keys) {
  if (keys.length === 0 || painter.tile < MIN_KEY_TILE) return;
  const corners = new Map(rooms.map(({ id, position }) => [id, position]));
  for (const { room, offset } of keys) {
    const corner = corners.get(room);
    if (corner) drawKey(painter, toScreen(painter.view, plus(corner, offset)));
  }
}

/** @type {(painter: Painter, at: Point, colour?: string, least?: number) => void} */
export function drawKey(painter, at, colour = painter.theme.warning, least = 5) {
  painter.badge(KEY, at, Math.max(least, painter.tile * 0.4), painter.theme.panel, colour);
}
