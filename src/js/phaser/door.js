// One door record as a sprite. Its body follows the door system at once, and its frames catch up.

/** @import Phaser from "phaser" */
/** @import { Door, DoorSystem } from "../api.js" */
/** @import { DoorSprite } from "./types.js" */

const SWING_MS = 150;

/** @type {(texture: Phaser.Textures.Texture) => number} */
function countNumberedFrames(texture) {
  let count = 0;
  while (texture.has(String(count))) count++;
  return count;
}

/**
 * @param {Phaser.Scene} scene
 * @param {DoorSystem} system
 * @param {Door} door
 * @param {string} key
 */
export function addDoor(scene, system, door, key) {
  const { id, roomId, connectedRoom, direction, locked, lockType, requires } = door;
  const { x, y, width, height, flipX, depth } = door.sprite;
  const where = { id, roomId, connectedRoom, direction, worldX: door.x, worldY: door.y };
  const doorProperties = { ...where, open: false, locked, lockType, requires };
  /** @type {DoorSprite} */
  const sprite = Object.assign(scene.add.sprite(x, y, key), { doorProperties });
  sprite.setDisplaySize(width, height).setFlipX(flipX).setDepth(depth).setInteractive();

  // The doorway is the sprite's bottom tile. Above it is floor that can be walked on.
  const body = /** @type {Phaser.Physics.Arcade.StaticBody} */ (scene.physics.add.existing(sprite, true).body);
  body.setSize(width, width, false).setOffset(0, height - width);

  const frames = countNumberedFrames(sprite.texture);
  let look = "";
  let openness = 0;

  function sync() {
    const state = system.state(id);
    const isLocked = system.isLocked(id);
    body.enable = state === "closed";
    doorProperties.open = state !== "closed";
    doorProperties.locked = locked && isLocked;
    look = state === "closed" && isLocked ? "locked" : state;
  }

  /** Moves the picture on by `ms`, and says whether it has caught up. */
  function swing(/** @type {number} */ ms) {
    const goal = doorProperties.open ? 1 : 0;
    openness = goal ? Math.min(1, openness + ms / SWING_MS) : Math.max(0, openness - ms / SWING_MS);
    const named = sprite.texture.has(look) && (openness === goal || look === "destroyed");
    if (named) sprite.setFrame(look);
    else if (frames > 0) sprite.setFrame(Math.round(openness * (frames - 1)));
    // Without a picture of the way through, the sprite itself has to go.
    sprite.setVisible(named || !goal || (frames > 1 && look !== "destroyed"));
    return openness === goal;
  }

  sync();
  swing(SWING_MS);
  return { sprite, sync, swing };
}
