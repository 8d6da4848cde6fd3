// The game objects that doors sense and stop. A group counts as its members, whoever they are in each frame.

/** @import Phaser from "phaser" */
/** @import { SceneLevel, UnitTraits } from "./types.js" */
/** @typedef {Phaser.GameObjects.GameObject} GameObject */
/** @typedef {GameObject | Phaser.GameObjects.Group} Source */

/** @type {(source: Source) => source is Phaser.GameObjects.Group} */
const isGroup = (source) => "isParent" in source;

/** @type {(source: Source) => GameObject[]} An inactive member is waiting in a pool, and is not in play. */
const membersOf = (source) =>
  isGroup(source)
    ? source
        .getChildren()
        .filter((member) => member.active)
        .flatMap(membersOf)
    : [source];

/**
 * @param {Phaser.Scene} scene
 * @param {Phaser.Types.Physics.Arcade.ArcadeColliderType[]} solids What stops a unit.
 */
export function trackUnits(scene, solids) {
  /** @type {Set<{ source: Source, traits: UnitTraits, ids: WeakMap<GameObject, number>, remove(): void }>} */
  const added = new Set();
  let nextId = 0;

  /** @type {(object: GameObject) => Phaser.Physics.Arcade.Body} */
  const bodyOf = (object) =>
    /** @type {Phaser.Physics.Arcade.Body} */ (object.body ?? scene.physics.add.existing(object).body);

  /** @type {SceneLevel["addUnit"]} */
  function add(source, { faction = "ally", keys = [] } = {}) {
    if (!source?.scene || !(isGroup(source) || "x" in source)) {
      throw new TypeError("addUnit: the first argument must be a live game object, such as a sprite, or a group.");
    }
    membersOf(source).forEach(bodyOf);
    const colliders = solids.map((solid) => scene.physics.add.collider(source, solid));
    const entry = { source, traits: { faction, keys }, ids: new WeakMap(), remove };
    function remove() {
      added.delete(entry);
      source.off("destroy", remove);
      for (const collider of colliders) if (collider.world) collider.destroy();
    }
    added.add(entry);
    source.once("destroy", remove);
    return entry.traits;
  }

  /** The units of this frame as the door system takes them, and the game object that has each id. */
  function sense() {
    const present = [];
    /** @type {Map<unknown, GameObject>} */
    const objects = new Map();
    for (const { source, traits, ids } of added) {
      for (const object of membersOf(source)) {
        const body = /** @type {Phaser.Physics.Arcade.Body | null} */ (isGroup(source) ? bodyOf(object) : object.body);
        const id = ids.get(object) ?? nextId++;
        ids.set(object, id);
        objects.set(id, object);
        if (!body?.enable) continue;
        const radius = Math.max(body.halfWidth, body.halfHeight);
        present.push({ id, faction: traits.faction, keys: traits.keys, x: body.center.x, y: body.center.y, radius });
      }
    }
    return { present, objects };
  }

  return { add, sense, removeAll: () => added.forEach((entry) => entry.remove()) };
}
