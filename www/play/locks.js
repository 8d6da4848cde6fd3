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

/** @type {(door: Door) => string[]} */
const keysOf = ({ requires }) => [requires ?? []].flat();

/**
 * Which of the things that are held opens a lock, if any.
 * @type {(door: Door, held: string[]) => string | undefined}
 */
export function keyFor(door, held) {
  const key = keysOf(door).find((key) => held.includes(key));
  return key && !needsKnowledge(door) ? key : undefined;
}

/** @type {(door: Door, held: string[]) => string} */
export function lockMessage(door, held) {
  if (needsKnowledge(door)) return `This ${door.lockType} lock needs what a player would know. Click it to open it.`;
  const key = keyFor(door, held);
  if (key) return `You hold ${key}. Walk up to the door to unlock it.`;
  const keys = keysOf(door);
  return keys.length > 0 ? `Locked: it needs ${keys.join(" or ")}.` : "Locked, and no key is named for it.";
}
