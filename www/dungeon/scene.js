// One stage of a dungeon: its tiles, outlines of what is planned but not yet carved, the rooms' names and the spawn.
import { centre } from "../base/rect.js";
import { areaOf } from "../base/tiles.js";
import { toScreen } from "../base/viewport.js";
import { TileMapPicture } from "../render/tile-map.js";

/** @import { Dungeon } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Painter } from "../render/painter.js" */

const STAR = new Path2D("M0-7 2-2.5 6.7-2.2 3.1 1 4.1 5.7 0 3.3-4.1 5.7-3.1 1-6.7-2.2-2-2.5z");
/** In CSS pixels. */
const MIN_NAMED_ROOM = 36;

/** @type {(rects: Rect[]) => Rect} */
const largest = (rects) => rects.reduce((a, b) => (b.width * b.height > a.width * a.height ? b : a));

/** @type {(dungeon: Dungeon) => (painter: Painter) => void} */
export function sceneOf({ map, rooms, corridors, spawn, passes = [] }) {
  const picture = new TileMapPicture(map, rooms);
  /** @type {(pass: string, rects: Rect[]) => Rect[]} */
  const awaiting = (pass, rects) => (passes.includes(pass) ? [] : rects.map((rect) => areaOf(map, rect)));
  const plannedCorridors = awaiting(
    "carve_corridors",
    corridors.flatMap(({ rects }) => rects),
  );
  // A room keeps its outline until it has walls, as floor is hard to tell from the ground.
  const bareRooms = awaiting(
    "derive_walls",
    rooms.flatMap((room) => room.rects ?? room),
  );

  return (painter) => {
    const { theme, tile } = painter;
    /** @type {(areas: Rect[], colour: string) => void} */
    const outline = (areas, colour) => {
      for (const area of areas) if (painter.sees(area)) painter.outline(painter.project(area), colour);
    };
    picture.draw(painter);
    outline(plannedCorridors, theme.accent);
    outline(bareRooms, theme.wall);

    const radius = Math.max(6, 0.7 * tile);
    painter.setFont(Math.min(14, Math.max(10, tile)), 500);
    for (const room of rooms) {
      const floor = largest(room.rects ?? [room]);
      const area = areaOf(map, floor);
      if (Math.min(room.width, room.height) * tile < MIN_NAMED_ROOM || !painter.sees(area)) continue;
      if (painter.measure(room.id) > floor.width * tile - 4) continue;
      const { x, y } = room === rooms[0] ? toScreen(painter.view, spawn) : centre(painter.project(area));
      painter.text(room.id, { x, y: room === rooms[0] ? y - radius - 8 : y }, theme.muted);
    }
    painter.badge(STAR, toScreen(painter.view, spawn), radius, theme.panel, theme.success);
  };
}
