// What `validate` finds in a dungeon, as a checklist.
import { plural } from "../base/format.js";
import { create, find, setText } from "../dom/index.js";

/** @import { Diagnostic } from "../../src/js/index.js" */

const CHECKS = {
  "unreachable-room": "Every room can be reached",
  "rooms-overlap": "No two rooms overlap",
  "spawn-blocked": "The spawn is walkable",
  "door-not-in-wall": "Every door is in a wall",
  "corridor-pinched": "No corridor is pinched",
  "room-too-small": "No room is too small",
  "key-unreachable": "Every key comes before its lock",
};
/** These walk from the spawn, so they find nothing when it is blocked. */
const NEED_SPAWN = ["unreachable-room", "key-unreachable"];

/**
 * Checks the stage that is on the screen, so that the slider shows which pass makes which check hold.
 * @type {(found: Diagnostic[] | undefined) => void}
 */
export function showChecks(found) {
  const isSpawnBlocked = found?.some(({ code }) => code === "spawn-blocked");
  const lines = Object.entries(CHECKS).map(([code, text]) => {
    if (!found || (isSpawnBlocked && NEED_SPAWN.includes(code))) return line("unchecked", text, "Not checked");
    const faults = found.filter((fault) => fault.code === code);
    if (faults.length === 0) return line("passed", text, "Passed");
    const item = line(faults[0].severity, text, plural(faults.length, "fault"));
    item.append(create("span", { className: "message" }, faults[0].message));
    return item;
  });
  find("#checklist", HTMLElement).replaceChildren(...lines);
  const passed = lines.filter((item) => item.className === "passed").length;
  setText("#checks-passed", found ? `${passed} of ${lines.length} pass` : "");
}

/** @type {(state: string, text: string, verdict?: string) => HTMLLIElement} */
export function line(state, text, verdict) {
  const sign = create("span", { className: "severity", role: "img", ariaLabel: state });
  const item = create("li", { className: state }, sign, create("span", {}, text));
  if (verdict) item.append(create("small", {}, verdict));
  return item;
}
