// The level being edited, and what the library says about it. Every rule is asked for here.
import { generate, placeDoors } from "../src/js/index.js";

/** @import { Diagnostic, Door, Room } from "../src/js/index.js" */

/**
 * A value: an edit makes a new draft and leaves the old one whole.
 * @typedef {object} Draft
 * @property {string} name The name of the file that it came from.
 * @property {number} tileSize
 * @property {string} startRoom
 * @property {Room[]} rooms
 * @property {Diagnostic[]} scenarioDiagnostics What is wrong wherever the rooms stand.
 */

/** @typedef {{ doors: Door[], diagnostics: Diagnostic[] }} Report */

const SEVERITIES = ["error", "warning", "info"];

/**
 * Throws the library's error if `text` is no scenario.
 * @type {(name: string, text: string) => Draft}
 */
export function readDraft(name, text) {
  const { tileSize, startRoom, rooms, diagnostics } = generate(text, { log: "none" });
  // Whatever placeDoors reports too is asked for afresh after each edit, so a copy kept here would go stale.
  const live = new Set(placeDoors(rooms, { tileSize, log: "none" }).diagnostics.map(subject));
  const scenarioDiagnostics = diagnostics.filter((diagnostic) => !live.has(subject(diagnostic)));
  return { name, tileSize, startRoom, rooms, scenarioDiagnostics };
}

/**
 * The draft's doors, and its diagnostics with the gravest first.
 * @type {(draft: Draft) => Report}
 */
export function check({ rooms, tileSize, scenarioDiagnostics }) {
  const { doors, diagnostics } = placeDoors(rooms, { tileSize, log: "none" });
  const all = [...diagnostics, ...scenarioDiagnostics];
  return { doors, diagnostics: SEVERITIES.flatMap((severity) => all.filter((found) => found.severity === severity)) };
}

/** @type {(diagnostic: Diagnostic) => string} */
const subject = ({ code, rooms }) => JSON.stringify([code, [...rooms].sort()]);
