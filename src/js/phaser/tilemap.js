// A level's tiles in a scene: two plain layers, or all the layers of its art.

import { toTiled } from "../index.js";
import { addPicture, findTexture } from "./art.js";
import { concealer } from "./secrets.js";
import { chooseTileset } from "./textures.js";

/** @import Phaser from "phaser" */
/** @import { Dungeon, Level } from "../api.js" */
/** @import { LevelOptions } from "./types.js" */

/** `Phaser.Tilemaps.Formats.TILED_JSON`. */
const TILED_JSON = 1;
const NAME = "doorwright";

/**
 * `walls` is the layer that stops units, and `setWall` puts wall at a point or takes it away.
 * @param {Phaser.Scene} scene
 * @param {Level | Dungeon} world
 * @param {LevelOptions} options
 */
export function addTilemap(scene, world, { tileset: own, objectFrame, templates, hallway, autotile, onDiagnostic }) {
  const { tileSize } = "tileSize" in world ? world : world.map;
  const { key, ...tiles } = chooseTileset(scene.textures, tileSize, own);
  const { width, height } = scene.textures.get(key).source[0];
  const plain = { ...tiles, name: NAME, image: key, imageWidth: width, imageHeight: height };
  const art = { tileset: autotile && !own ? undefined : plain, templates, hallway, autotile };

  const data = toTiled(world, { ...art, onDiagnostic });
  const hasArt = data.layers.some(({ name }) => name === "collision");
  for (const tileset of data.tilesets) findTexture(scene.textures, tileset);
  const [x, y] = ["originX", "originY"].map((axis) => Number(data.properties.find(({ name }) => name === axis)?.value));
  const shift = (objectFrame ?? (hasArt ? "world" : "map")) === "world" ? { x, y } : { x: 0, y: 0 };
  const layers = data.layers.map((layer) => ({
    ...layer,
    objects: layer.objects?.map((object) => ({ ...object, x: object.x + shift.x, y: object.y + shift.y })),
  }));
  scene.cache.tilemap.add(NAME, { format: TILED_JSON, data: { ...data, layers } });
  const map = scene.make.tilemap({ key: NAME, insertNull: true });
  scene.cache.tilemap.remove(NAME);

  // Under the default depth of 0, and under whatever takes its depth from its y, which can be negative.
  const objects = addPicture(scene, map, data, { x, y }, Math.min(0, y) - 1);
  const solid = hasArt ? "collision" : "walls";
  const wall = data.layers.findLast(({ name }) => name === solid)?.data?.find(Boolean) ?? 0;
  map.setCollision(wall, true, true, solid);
  const walls = map.getLayer(solid)?.tilemapLayer;
  /** @type {(x: number, y: number, on: boolean) => unknown} */
  const setPlainWall = (x, y, on) => (on ? walls?.putTileAtWorldXY(wall, x, y) : walls?.removeTileAtWorldXY(x, y));
  const setWall = hasArt ? concealer(map, world, data, (shut) => toTiled(shut, art)) : setPlainWall;
  const [start] = data.layers.find(({ name, objects }) => name === "spawn" && objects)?.objects ?? [];
  return { map, objects, walls, setWall, spawn: { x: x + start.x, y: y + start.y } };
}
