// Puts a level in a Phaser scene. Phaser is reached only through the scene, so any copy of version 3 or 4 will do.
// A frame touches only the doors that the door system has events for, and those that are still swinging.

import { DoorSystem, toTiled } from "../index.js";
import { addDoor } from "./door.js";
import { chooseDoorTexture, chooseTileset } from "./textures.js";

/** @import Phaser from "phaser" */
/** @import { Dungeon, Level } from "../api.js" */
/** @import { LevelOptions, UnitTraits } from "./types.js" */

/** `Phaser.Tilemaps.Formats.TILED_JSON`. */
const TILED_JSON = 1;
const NAME = "doorwright";

/** @type {(scene: Phaser.Scene, world: Level | Dungeon, own: LevelOptions["tileset"]) => Phaser.Tilemaps.Tilemap} */
function addTilemap(scene, world, own) {
  const { tileSize } = "tileSize" in world ? world : world.map;
  const { key, ...tiles } = chooseTileset(scene.textures, tileSize, own);
  const { width, height } = scene.textures.get(key).source[0];
  const tileset = { ...tiles, name: NAME, image: key, imageWidth: width, imageHeight: height };

  const data = toTiled(world, { tileset });
  const [x, y] = ["originX", "originY"].map((axis) => Number(data.properties.find(({ name }) => name === axis)?.value));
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
  const system = options.system ?? new DoorSystem(world);
  const keys = world.doors.map((door) => chooseDoorTexture(scene.textures, door, options.textures));
  const map = options.doorsOnly ? null : addTilemap(scene, world, options.tileset);
  const doors = world.doors.map((door, index) => addDoor(scene, system, door, keys[index]));
  const sprites = doors.map(({ sprite }) => sprite);
  const group = scene.physics.add.staticGroup(sprites);
  const walls = map?.getLayer("walls")?.tilemapLayer;

  /** @type {Map<number, typeof doors>} */
  const doorsById = new Map();
  /** @type {Set<(typeof doors)[number]>} */
  const swinging = new Set();
  /** @type {Map<unknown, { id: number, object: Phaser.GameObjects.GameObject, traits: UnitTraits, remove(): void }>} */
  const units = new Map();
  let nextId = 0;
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
    const present = [];
    for (const { id, object, traits } of units.values()) {
      const body = /** @type {Phaser.Physics.Arcade.Body | null} */ (object.body);
      if (!body?.enable) continue;
      const radius = Math.max(body.halfWidth, body.halfHeight);
      present.push({ id, faction: traits.faction, keys: traits.keys, x: body.center.x, y: body.center.y, radius });
    }
    const events = system.update(present);
    for (const door of events.flatMap((event) => doorsById.get(event.door) ?? [])) {
      door.sync();
      swinging.add(door);
    }
    for (const door of swinging) if (door.swing(ms)) swinging.delete(door);
    for (const event of events) if (!ended) options.onEvent?.(event, units.get(event.unit)?.object);
  }

  /** @type {import("./types.js").SceneLevel["addUnit"]} */
  function addUnit(object, { faction = "ally", keys = [] } = {}) {
    if (ended) throw new Error("addUnit: this level has been destroyed. Call addLevel again.");
    if (!object?.scene)
      throw new TypeError("addUnit: the first argument must be a live game object, such as a sprite.");
    if (!object.body) scene.physics.add.existing(object);
    const colliders = (walls ? [walls, group] : [group]).map((solid) => scene.physics.add.collider(object, solid));
    const id = nextId++;
    const traits = { faction, keys };
    function remove() {
      units.delete(id);
      object.off("destroy", remove);
      for (const collider of colliders) if (collider.world) collider.destroy();
    }
    units.set(id, { id, object, traits, remove });
    object.once("destroy", remove);
    return traits;
  }

  function destroy() {
    if (ended) return;
    ended = true;
    scene.events.off("update", update).off("shutdown", destroy).off("destroy", destroy);
    for (const unit of units.values()) unit.remove();
    for (const sprite of sprites) sprite.destroy();
    group.destroy();
    map?.destroy();
    if (!options.system) system.free();
  }

  scene.events.on("update", update).on("shutdown", destroy).on("destroy", destroy);
  return { system, doors: sprites, map, addUnit, destroy };
}
