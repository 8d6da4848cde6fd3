// Puts a level in a Phaser scene. Phaser is reached only through the scene, so any copy of version 3 or 4 will do.
// A frame touches only the doors that the door system has events for, and those that are still swinging.

import { DoorSystem, toTiled } from "../index.js";
import { addDoor } from "./door.js";
import { chooseDoorTexture, chooseTileset } from "./textures.js";
import { trackUnits } from "./units.js";

/** @import Phaser from "phaser" */
/** @import { Dungeon, Level } from "../api.js" */
/** @import { LevelOptions } from "./types.js" */

/** `Phaser.Tilemaps.Formats.TILED_JSON`. */
const TILED_JSON = 1;
const NAME = "doorwright";

/** @type {(scene: Phaser.Scene, world: Level | Dungeon, options: LevelOptions) => Phaser.Tilemaps.Tilemap} */
function addTilemap(scene, world, { tileset: own, objectFrame = "map" }) {
  const { tileSize } = "tileSize" in world ? world : world.map;
  const { key, ...tiles } = chooseTileset(scene.textures, tileSize, own);
  const { width, height } = scene.textures.get(key).source[0];
  const tileset = { ...tiles, name: NAME, image: key, imageWidth: width, imageHeight: height };

  const data = toTiled(world, { tileset });
  const [x, y] = ["originX", "originY"].map((axis) => Number(data.properties.find(({ name }) => name === axis)?.value));
  const objects = data.layers.flatMap((layer) => layer.objects ?? []);
  if (objectFrame === "world")
    for (const object of objects) Object.assign(object, { x: object.x + x, y: object.y + y });
  scene.cache.tilemap.add(NAME, { format: TILED_JSON, data });
  const map = scene.make.tilemap({ key: NAME, insertNull: true });
  scene.cache.tilemap.remove(NAME);

  map.addTilesetImage(NAME, key);
  // Under the default depth of 0, and under whatever takes its depth from its y, which can be negative.
  const depth = Math.min(0, y) - 1;
  for (const layer of ["floor", "walls"]) map.createLayer(layer, NAME, x, y)?.setDepth(depth);
  map.setCollision(tiles.wall + 1, true, true, "walls");
  return map;
}

/** @type {typeof import("./types.js").addLevel} */
export function addLevel(scene, world, options = {}) {
  if (!scene?.sys)
    throw new TypeError("addLevel: the first argument must be a Phaser scene, such as `this` in create().");
  if (!scene.physics) {
    throw new Error(
      'addLevel: the scene has no Arcade physics. Add `physics: { default: "arcade" }` to the game config.',
    );
  }
  if (![undefined, "map", "world"].includes(options.objectFrame)) {
    throw new TypeError(`addLevel: objectFrame is "${options.objectFrame}", but must be "map" or "world".`);
  }
  const system = options.system ?? new DoorSystem(world);
  const keys = world.doors.map((door) => chooseDoorTexture(scene.textures, door, options.textures));
  const map = options.doorsOnly ? null : addTilemap(scene, world, options);
  const doors = world.doors.map((door, index) => addDoor(scene, system, door, keys[index]));
  const sprites = doors.map(({ sprite }) => sprite);
  const group = scene.physics.add.staticGroup(sprites);
  const walls = map?.getLayer("walls")?.tilemapLayer;

  /** @type {Map<number, typeof doors>} */
  const doorsById = new Map();
  /** @type {Set<(typeof doors)[number]>} */
  const swinging = new Set();
  const units = trackUnits(scene, walls ? [walls, group] : [group]);
  let ended = false;

  for (const door of doors) {
    const { id } = door.sprite.doorProperties;
    doorsById.set(id, [...(doorsById.get(id) ?? []), door]);
    door.sprite.on("pointerdown", (/** @type {Phaser.Input.Pointer} */ pointer) => {
      if (options.onClick?.(door.sprite, pointer) !== false && !ended) system.toggle(id);
    });
  }

  /** @type {(time: number, ms: number) => void} */
  function update(_time, ms) {
    // Phaser still calls a listener that an earlier one has removed in the same frame.
    if (ended) return;
    const { present, objects } = units.sense();
    const events = system.update(present);
    for (const door of events.flatMap((event) => doorsById.get(event.door) ?? [])) {
      door.sync();
      swinging.add(door);
    }
    for (const door of swinging) if (door.swing(ms)) swinging.delete(door);
    for (const event of events) if (!ended) options.onEvent?.(event, objects.get(event.unit));
  }

  /** @type {import("./types.js").SceneLevel["addUnit"]} */
  function addUnit(object, traits) {
    if (ended) throw new Error("addUnit: this level has been destroyed. Call addLevel again.");
    return units.add(object, traits);
  }

  function destroy() {
    if (ended) return;
    ended = true;
    scene.events.off("update", update).off("shutdown", destroy).off("destroy", destroy);
    units.removeAll();
    for (const sprite of sprites) sprite.destroy();
    group.destroy();
    map?.destroy();
    if (!options.system) system.free();
  }

  scene.events.on("update", update).on("shutdown", destroy).on("destroy", destroy);
  return { system, doors: sprites, map, addUnit, destroy };
}
