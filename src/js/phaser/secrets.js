// Hides a secret doorway in a stitched map, with the tiles that the map would have there if it had no such door.

import { withoutSecrets } from "../art/secrets.js";
import { unpack } from "../art/tiles.js";

/** @import Phaser from "phaser" */
/** @import { Dungeon, Level, TiledMap } from "../api.js" */

/** The quarter turns and the flip with which Phaser shows a tile, by its flips in Tiled: x, y and diagonal, from the top bit. */
const QUARTERS = [0, 3, 2, 3, 0, 1, 2, 1];
const IS_FLIPPED = [false, true, true, false, true, false, false, true];
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));

/**
 * Gives a function that makes the tile at a point wall, or a doorway again. Its neighbours change too, as terrain has borders.
 * @param {Phaser.Tilemaps.Tilemap} map
 * @param {Level | Dungeon} world
 * @param {TiledMap} open
 * @param {(world: Level | Dungeon) => TiledMap} stitch
 * @returns {(x: number, y: number, on: boolean) => void}
 */
export function concealer(map, world, open, stitch) {
  /** @type {TiledMap | undefined} */
  let shut;
  const hidden = new Set();
  const tileLayers = (/** @type {TiledMap} */ { layers }) => layers.filter((layer) => layer.data);
  return (x, y, on) => {
    shut ??= stitch(withoutSecrets(world));
    const { x: column = 0, y: row = 0 } = map.worldToTileXY(x, y, true, undefined, undefined, "collision") ?? {};
    if (on) hidden.add(`${column},${row}`);
    else hidden.delete(`${column},${row}`);
    for (const [x, y] of AROUND.map(([across, down]) => [column + across, row + down])) {
      if (x < 0 || y < 0 || x >= open.width || y >= open.height) continue;
      const isShut = AROUND.some(([across, down]) => hidden.has(`${x + across},${y + down}`));
      tileLayers(isShut ? shut : open).forEach(({ data = [] }, layer) =>
        put(map, layer, x, y, data[y * open.width + x]),
      );
    }
  };
}

/** @type {(map: Phaser.Tilemaps.Tilemap, layer: number, x: number, y: number, gid: number) => unknown} */
function put(map, layer, x, y, gid) {
  if (gid === 0) return map.removeTileAt(x, y, true, true, layer);
  const turn = { rotation: (QUARTERS[gid >>> 29] * Math.PI) / 2, flipX: IS_FLIPPED[gid >>> 29] };
  return Object.assign(map.putTileAt(unpack(gid).index, x, y, true, layer) ?? {}, turn);
}
