// Puts a level in a Phaser scene. Phaser is reached only through the scene, so any copy of version 3 or 4 will do.
// A frame redraws only the doors that have changed, and those that are still swinging.

import { DoorSystem, toTiled } from "../index.js";
import { addDoor } from "./door.js";
import { spendKey, takeTurns } from "./keys.js";
import { chooseDoorTexture, chooseTileset } from "./textures.js";
import { trackUnits } from "./units.js";

/** @import Phaser from "phaser" */
/** @import { DoorEvent, Dungeon, Level, RoomEvent } from "../api.js" */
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
  if (options.onEnter && options.system && !options.system.save().options.roomEvents) {
    throw new Error("addLevel: onEnter needs room events. Make your DoorSystem with `{ roomEvents: true }`.");
  }
  const system = options.system ?? new DoorSystem(world, { roomEvents: Boolean(options.onEnter) });
  const keys = world.doors.map((door) => chooseDoorTexture(scene.textures, door, options.textures));
  const map = options.doorsOnly ? null : addTilemap(scene, world, options);
  const walls = map?.getLayer("walls")?.tilemapLayer;
  /** @type {(x: number, y: number, on: boolean) => unknown} */
  const setWall = (x, y, on) =>
    on ? walls?.putTileAtWorldXY(walls.layer.collideIndexes[0], x, y) : walls?.removeTileAtWorldXY(x, y);
  const doors = world.doors.map((door, index) => addDoor(scene, system, door, keys[index], setWall));
  const sprites = doors.map(({ sprite }) => sprite);
  const group = scene.physics.add.staticGroup(sprites);
  const spenders = sprites.filter(({ doorProperties }) => doorProperties.consumes);

  /** @type {Map<number, typeof doors>} */
  const doorsById = new Map();
  /** @type {Set<(typeof doors)[number]>} */
  const swinging = new Set();
  const units = trackUnits(scene, walls ? [walls, group] : [group]);
  let frame = 0;
  let ended = false;

  for (const door of doors) {
    const { id, oneWay } = door.sprite.doorProperties;
    doorsById.set(id, [...(doorsById.get(id) ?? []), door]);
    door.sprite.on("pointerdown", (/** @type {Phaser.Input.Pointer} */ pointer) => {
      // A click has no side, so it cannot be told whether it is against a one-way door.
      if (options.onClick?.(door.sprite, pointer) !== false && !ended && !oneWay) system.toggle(id);
    });
  }

  /** @type {(time: number, ms: number) => void} */
  function update(_time, ms) {
    // Phaser still calls a listener that an earlier one has removed in the same frame.
    if (ended) return;
    const { present, objects } = units.sense();
    /** @type {(DoorEvent | RoomEvent)[]} */
    const events = system.update(takeTurns(present, spenders, frame++));
    const changed = doors.filter((door) => door.isStale());
    for (const event of events) {
      if (event.type === "entered") continue;
      changed.push(...(doorsById.get(event.door) ?? []));
      if (event.spent !== undefined) spendKey(present, event.unit, event.spent);
    }
    for (const door of changed) {
      door.sync();
      swinging.add(door);
    }
    for (const door of swinging) if (door.swing(ms)) swinging.delete(door);
    for (const event of events) {
      if (ended) return;
      const object = objects.get(event.unit);
      if (event.type !== "entered") options.onEvent?.(event, object);
      else if (object) options.onEnter?.(event, object);
    }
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
