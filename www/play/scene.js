// Draws a game: the tiles, the doors by their state, the dark over what is out of sight, the keys and the player.
import { centre, inset, roomRect } from "../base/rect.js";
import { areaOf, tilesUnder } from "../base/tiles.js";
import { toScreen, visibleRect } from "../base/viewport.js";
import { PADLOCK } from "../render/doors.js";
import { TileMapPicture } from "../render/tile-map.js";
import { RADIUS } from "./walk.js";

/** @import { Dungeon, Level, TileMap } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Painter } from "../render/painter.js" */
/** @import { Game } from "./game.js" */

const KEY = new Path2D("M-.6-1H7v4.5H5V1H-.6a3.5 3.5 0 1 1 0-2z M-5.4 0a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0z");
const UNSEEN = "#0b0e14";
const REMEMBERED = "#0b0e14a0";

/** @type {(game: Game, world: Level | Dungeon) => (painter: Painter) => void} */
export function sceneOf(game, world) {
  const picture = new TileMapPicture(game.map, "map" in world ? world.rooms : roomsInTiles(world, game.map));
  return (painter) => {
    const { theme, tile } = painter;
    // Before a dungeon has walls, there are empty tiles in sight, which nothing else paints.
    painter.fill({ ...painter.view, x: 0, y: 0 }, UNSEEN);
    picture.draw(painter);
    for (const [id, area] of game.doorways) {
      if (!painter.sees(area)) continue;
      const box = painter.project(area);
      const isLocked = game.doors.isLocked(id);
      const colour = isLocked ? theme.doorLocked : theme.door;
      if (game.doors.blocks(id)) {
        painter.fill(box, colour);
        painter.fill(inset(box, tile / 5), theme.shade);
        painter.outline(box, theme.doorEdge, 2);
        if (isLocked) painter.badge(PADLOCK, centre(box), tile * 0.32, theme.text, theme.panel);
      } else {
        painter.fill(box, theme.roomFloor);
        painter.outline(box, colour, 2, [4, 4]);
      }
    }
    drawDark(painter, game);
    painter.setFont(12, 600);
    for (const key of game.lying) {
      if (!game.lit.has(game.indexAt(key))) continue;
      const { x, y } = toScreen(painter.view, key);
      const width = painter.measure(key.id) + 16;
      painter.badge(KEY, { x, y }, tile * 0.35, theme.panel, theme.warning);
      painter.pill(key.id, { x: x - width / 2, y: y - tile / 2 - 18, width, height: 18 }, theme.warning);
    }
    const player = toScreen(painter.view, game.position);
    painter.dot(player, RADIUS * tile + 2, theme.panel);
    painter.dot(player, RADIUS * tile, theme.accent);
  };
}

/** @type {(level: Level, map: TileMap) => Rect[]} */
const roomsInTiles = ({ rooms }, map) =>
  rooms.filter(({ generated }) => !generated).map((room) => tilesUnder(map, roomRect(room)));

/** @type {(painter: Painter, game: Game) => void} */
function drawDark(painter, { map, lit, seen }) {
  const shown = tilesUnder(map, visibleRect(painter.view));
  for (let y = shown.y; y < shown.y + shown.height; y++) {
    for (let x = shown.x; x < shown.x + shown.width; x++) {
      const index = x >= 0 && x < map.width ? y * map.width + x : -1;
      if (lit.has(index)) continue;
      painter.fill(painter.project(areaOf(map, { x, y, width: 1, height: 1 })), seen[index] ? REMEMBERED : UNSEEN);
    }
  }
}
