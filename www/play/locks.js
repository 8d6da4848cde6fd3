// What kind of lock a door has, and what to tell the player about it.
import { DoorSystem, generate } from "../../src/js/index.js";

/** @import { Door } from "../../src/js/index.js" */

/**
 * Whether a lock needs something that is known, not carried. The library is asked: a unit that holds all that such a
 * lock requires is put in a gate that has one.
 * @type {(door: Pick<Door, "lockType">) => boolean}
 */
export function needsKnowledge({ lockType }) {
  const level = generate({ rooms: { room: {} } }, { log: "none" });
  const { spawn, tileSize } = level;
  const doors = new DoorSystem(level);
  const gate = doors.addGate({ ...spawn, width: tileSize, height: tileSize, locked: true, lockType, requires: "it" });
  doors.update([{ id: "player", faction: "ally", ...spawn, keys: ["it"] }]);
  const isStillLocked = doors.isLocked(gate);
  doors.free();
  return isStillLocked;
}

/** @type {(door: Door) => string} */
export function lockMessage(door) {
  if (needsKnowledge(door)) return `This ${door.lockType} lock needs what a player would know. Click it to open it.`;
  const keys = [door.requires ?? []].flat();
  return keys.length > 0 ? `Locked: it needs ${keys.join(" or ")}.` : "Locked, and no key is named for it.";
}
