// Rooms as a top-down game shows them: north and south walls have a top and a face, side walls only a top.
import { lists } from "../base/links.js";
import { inset, roomRect } from "../base/rect.js";
import { drawTileGrid } from "./grid.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Painter } from "./painter.js" */

/** No red among them: that is kept for problems. */
const FLOOR_HUES = [38, 140, 178, 212, 258];
/** In tiles. */
const WALL_TOP = 0.6;
const MIN_DETAILED_TILE = 5;
const PIN = new Path2D("M-3.5-6.5h7v1.6H2.3v3.6L4.8 1v1.5H.8L0 8l-.8-5.5h-4V1l2.5-2.3v-3.6h-1.2z");

/**
 * Where the room's floor is on the screen.
 * @type {(painter: Painter, room: Room) => Rect}
 */
export const floorRect = (painter, room) => inset(painter.project(roomRect(room)), painter.tile, 2 * painter.tile);

/** @type {(painter: Painter, rooms: Room[], drawArt: (room: Room) => boolean) => void} */
export function drawRooms(painter, rooms, drawArt) {
  const { theme, tile } = painter;
  const floors = FLOOR_HUES.map((hue) => `hsl(${hue} ${theme.floorTone})`);
  for (const room of rooms) {
    if (drawArt(room)) continue;
    const box = painter.project(roomRect(room));
    const floor = floorRect(painter, room);
    painter.fill(box, theme.wall);
    painter.fill(floor, room.generated ? theme.hallway : floors[floorIndex(room)]);
    if (room.generated) painter.hatch(floor, theme.hallwayStripe);
    if (tile < MIN_DETAILED_TILE) continue;

    const face = (2 - WALL_TOP) * tile;
    painter.fill({ ...floor, y: floor.y - face, height: face }, theme.wallFace);
    painter.fill({ ...box, y: box.y + box.height - face, height: face }, theme.wallFace);
    painter.fill({ ...floor, height: tile / 5 }, theme.shade);
    if (!room.generated) drawTileGrid(painter, floor);
    // One line wider, so that two rooms side by side share one line.
    painter.outline({ ...box, width: box.width + painter.hairline }, theme.wallEdge);
  }
  for (const room of rooms) drawOpenings(painter, room);
}

/** @type {(painter: Painter, room: Room) => void} */
function drawOpenings(painter, room) {
  const { theme, tileSize } = painter;
  for (const { connectedRoom, area } of room.openings ?? []) {
    // The top of a south wall hides the last row of floor.
    const isAcross = lists(room, "east", connectedRoom) || lists(room, "west", connectedRoom);
    const top = isAcross ? area.y : area.y - tileSize;
    const gap = painter.project({ ...area, y: top, height: area.height + (isAcross ? -tileSize : tileSize) });
    painter.fill(gap, theme.hallway);
    painter.hatch(gap, theme.hallwayStripe);
  }
}

/**
 * A pin goes in the north-west corner, where no door or name can be.
 * @type {(painter: Painter, rooms: Room[]) => void}
 */
export function drawPins(painter, rooms) {
  const { theme, tile } = painter;
  if (tile < MIN_DETAILED_TILE) return;
  const radius = Math.min(11, Math.max(5, tile * 0.42));
  for (const room of rooms.filter(({ pinned }) => pinned)) {
    const { x, y } = painter.project(roomRect(room));
    painter.badge(PIN, { x: x + tile / 2, y: y + 1.3 * tile }, radius, theme.text, theme.panel);
  }
}

/**
 * Rooms of one type share a colour, in every level.
 * @type {(room: Room) => number}
 */
function floorIndex({ type }) {
  let sum = 0;
  for (const letter of type ?? "") sum += letter.charCodeAt(0);
  return sum % FLOOR_HUES.length;
}
