// Rooms as a top-down game shows them: north and south walls have a top and a face, side walls only a top.
import { inset, roomRect } from "../rect.js";
import { drawTileGrid } from "./grid.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Rect } from "../rect.js" */
/** @import { State } from "../store.js" */
/** @import { Painter } from "./painter.js" */

/** No red among them: that is kept for problems. */
const FLOOR_HUES = [38, 140, 178, 212, 258];
/** In tiles. */
const WALL_TOP = 0.6;
const MIN_DETAILED_TILE = 5;

/**
 * Where the room's floor is on the screen.
 * @type {(painter: Painter, room: Room) => Rect}
 */
export const floorRect = (painter, room) => inset(painter.project(roomRect(room)), painter.tile, 2 * painter.tile);

/** @type {(painter: Painter, rooms: Room[]) => void} */
export function drawRooms(painter, rooms) {
  const { theme, tile } = painter;
  const floors = FLOOR_HUES.map((hue) => `hsl(${hue} ${theme.floorTone})`);
  for (const room of rooms) {
    const box = painter.project(roomRect(room));
    const floor = floorRect(painter, room);
    painter.fill(box, theme.wall);
    painter.fill(floor, room.generated ? theme.hallway : floors[floorIndex(room)]);
    if (tile < MIN_DETAILED_TILE) continue;

    const face = (2 - WALL_TOP) * tile;
    painter.fill({ ...floor, y: floor.y - face, height: face }, theme.wallFace);
    painter.fill({ ...box, y: box.y + box.height - face, height: face }, theme.wallFace);
    painter.fill({ ...floor, height: tile / 5 }, theme.shade);
    drawTileGrid(painter, floor);
    if (room.generated) painter.outline(inset(floor, tile / 4), theme.muted, 1, [4, 4]);
    // One line wider, so that two rooms side by side share one line.
    painter.outline({ ...box, width: box.width + painter.hairline }, theme.wallEdge);
  }
}

/** @type {(painter: Painter, rooms: Room[], state: State) => void} */
export function drawOutlines(painter, rooms, { selected, hovered }) {
  for (const room of rooms) {
    if (room.id !== selected && room.id !== hovered) continue;
    const box = painter.project(roomRect(room));
    const thickness = room.id === selected ? 3 : 2;
    painter.outline(inset(box, -thickness), painter.theme.accent, thickness);
    painter.outline(box, painter.theme.panel);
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
