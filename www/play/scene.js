// Draws a game: the tiles, the doors by their state, the dark over what is out of sight, the keys and the player.
import { centre, distance, inset, intersects, roomRect } from "../base/rect.js";
import { areaOf, tilesUnder } from "../base/tiles.js";
import { toScreen, visibleRect } from "../base/viewport.js";
import { drawOneWay, drawPadlock } from "../render/doors.js";
import { drawKey } from "../render/keys.js";
import { TileMapPicture } from "../render/tile-map.js";
import { RADIUS } from "./walk.js";

/** @import { Dungeon, Level, TileMap } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Painter } from "../render/painter.js" */
/** @import { Game } from "./game.js" */

/** A secret door shows a crack from this near, in tiles. */
const HINT_REACH = 4;
const CRACK = [
  [0.1, -0.4],
  [-0.12, -0.12],
  [0.12, 0.1],
  [-0.08, 0.4],
];
const NAME_HEIGHT = 18;
const UNSEEN = "#0b0e14";
const REMEMBERED = "#0b0e14a0";

/** @type {(game: Game, world: Level | Dungeon, drawArt?: (painter: Painter) => boolean) => (painter: Painter) => void} */
export function sceneOf(game, world, drawArt) {
  const rooms = "map" in world ? world.rooms : roomsInTiles(world, game.map);
  const spenders = new Set(world.doors.filter(({ consumes }) => consumes).map(({ id }) => id));
  const oneWays = world.doors.filter(({ oneWay, barred }) => oneWay && !barred);
  let { map } = game;
  let picture = new TileMapPicture(map, rooms);
  return (painter) => {
    const { theme, tile } = painter;
    // Before a dungeon has walls, there are empty tiles in sight, which nothing else paints.
    painter.fill({ ...painter.view, x: 0, y: 0 }, UNSEEN);
    if (map !== game.map) picture = new TileMapPicture((map = game.map), rooms);
    if (!drawArt?.(painter)) picture.draw(painter);
    for (const [id, { area }] of game.doorways) {
      if (!painter.sees(area)) continue;
      if (!game.doors.isHidden(id))
        drawDoor(painter, game, id, painter.project(area), spenders.has(id), Boolean(drawArt));
      else if (distance(centre(area), game.position) < HINT_REACH * map.tileSize)
        drawCrack(painter, painter.project(area));
    }
    for (const { id, direction } of oneWays) {
      const area = game.doorways.get(id)?.area;
      if (area && !game.doors.isHidden(id)) drawOneWay(painter, painter.project(area), direction, tile * 0.3);
    }
    drawDark(painter, game);
    drawKeys(painter, game);
    const player = toScreen(painter.view, game.position);
    painter.dot(player, RADIUS * tile + 2, theme.panel);
    painter.dot(player, RADIUS * tile, theme.accent);
  };
}

/** @type {(painter: Painter, game: Game, id: number, box: Rect, consumes: boolean, hasArt: boolean) => void} */
function drawDoor(painter, { doors }, id, box, consumes, hasArt) {
  const { theme, tile } = painter;
  const isLocked = doors.isLocked(id);
  const colour = isLocked ? theme.doorLocked : theme.door;
  if (doors.blocks(id)) {
    painter.fill(box, colour);
    painter.fill(inset(box, tile / 5), theme.shade);
    painter.outline(box, theme.doorEdge, 2);
    if (isLocked) drawPadlock(painter, centre(box), tile * 0.32, consumes);
  } else {
    if (!hasArt) painter.fill(box, theme.roomFloor);
    painter.outline(box, colour, 2, [4, 4]);
  }
}

/** @type {(painter: Painter, game: Game) => void} */
function drawKeys(painter, game) {
  const { theme, tile } = painter;
  /** @type {Rect[]} */
  const plates = [];
  painter.setFont(12, 600);
  for (const key of game.lying.filter((key) => game.lit.has(game.indexAt(key)))) {
    const { x, y } = toScreen(painter.view, key);
    drawKey(painter, { x, y });
    if (key.behind) drawPadlock(painter, { x: x + tile * 0.35, y: y + tile * 0.3 }, tile * 0.22);
    const width = painter.measure(key.id) + 16;
    const plate = { x: x - width / 2, y: y - tile / 2 - NAME_HEIGHT, width, height: NAME_HEIGHT };
    while (plates.some((other) => intersects(other, plate))) plate.y -= NAME_HEIGHT + 2;
    plates.push(plate);
    painter.pill(key.id, plate, theme.warning);
  }
}

/** @type {(painter: Painter, box: Rect) => void} */
function drawCrack(painter, box) {
  const { x, y } = centre(box);
  const points = CRACK.map(([across, down]) => ({ x: x + across * painter.tile * 2, y: y + down * painter.tile }));
  painter.lines(
    points.slice(1).map((to, at) => [points[at], to]),
    painter.theme.wallEdge,
    2,
  );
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
