// What to stitch, so that secret doors look like wall.

import { toTileMap } from "../index.js";

/** @import { Dungeon, Level } from "../api.js" */

const WALL = 2;

/** @type {(world: Level | Dungeon, isHidden?: (id: number) => boolean) => Level | Dungeon} */
export function withoutSecrets(world, isHidden = () => true) {
  const map = toTileMap(world);
  const hidden = new Set(world.doors.filter(({ id, secret }) => secret && isHidden(id)));
  for (const { rect } of hidden) {
    for (let row = 0; rect && row < rect.height; row++) {
      const start = (rect.y + row) * map.width + rect.x;
      map.tiles.fill(WALL, start, start + rect.width);
    }
  }
  return "map" in world ? { ...world, map } : { ...world, doors: world.doors.filter((door) => !hidden.has(door)) };
}
