// Between a tile map's cells and level pixels.
import { minus } from "./rect.js";

/** @import { TileMap } from "../../src/js/index.js" */
/** @import { Rect } from "./rect.js" */

/** The numbers in a map's `tiles`. */
export const [FLOOR, WALL, DOOR] = [1, 2, 3];

/**
 * A rectangle of the map's tiles, in level pixels.
 * @type {(map: TileMap, tiles?: Rect) => Rect}
 */
export const areaOf = (map, { x, y, width, height } = { x: 0, y: 0, width: map.width, height: map.height }) => ({
  x: map.origin.x + x * map.tileSize,
  y: map.origin.y + y * map.tileSize,
  width: width * map.tileSize,
  height: height * map.tileSize,
});

/**
 * The tiles that an area touches, whether or not they are on the map.
 * @type {(map: TileMap, area: Rect) => Rect}
 */
export function tilesUnder({ origin, tileSize }, area) {
  const from = minus(area, origin);
  const [x, y] = [Math.floor(from.x / tileSize), Math.floor(from.y / tileSize)];
  const width = Math.ceil((from.x + area.width) / tileSize) - x;
  return { x, y, width, height: Math.ceil((from.y + area.height) / tileSize) - y };
}
