/** @import { Level } from "../api.js" */

/**
 * A Tiled `.world` that places each room's own map. A room with no map, such as a hallway, is left out.
 * @param {Level} level
 * @param {Record<string, string>} files The map of each room type, as a path from the world's folder.
 */
export function toTiledWorld(level, files) {
  const maps = level.rooms.flatMap(({ type, position: { x, y }, dimensions }) => {
    if (typeof type !== "string" || !Object.hasOwn(files, type)) return [];
    const fileName = files[type].replaceAll("\\", "/");
    return [{ fileName, x, y, width: dimensions.widthPx, height: dimensions.heightPx }];
  });
  // North first, since a room's top rows are drawn over the room to its north.
  maps.sort((a, b) => a.y - b.y);
  return { type: "world", onlyShowAdjacentMaps: false, maps };
}
