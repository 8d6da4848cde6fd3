/** @import { Requires } from "../../src/js/index.js" */
/** @typedef {{ locked?: boolean, lockType?: string | null, requires?: Requires | null, consumes?: boolean }} Lock */

/** @type {(keyof Lock)[]} */
export const LOCK_FIELDS = ["locked", "lockType", "requires", "consumes"];

/**
 * The lock of a room or a door, alone. A field that says nothing is undefined, so equal locks give equal JSON.
 * @type {(holder: Lock) => Lock}
 */
export const lockOf = (holder) => Object.fromEntries(LOCK_FIELDS.map((field) => [field, holder[field] || undefined]));

/** @type {(lock: Lock) => string[]} */
export const requiredIds = ({ requires }) => [requires ?? []].flat();
