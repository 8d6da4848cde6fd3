// Reads the form as a config. Judging it is left to the library, whose messages say what to do.
import { neighbours } from "../base/links.js";
import { find } from "../dom/index.js";

/** @import { DungeonConfig } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Settings } from "./pool.js" */

/** The fields that have names, which are the config's. */
const numberFields = () =>
  [...find("#settings", HTMLFormElement).elements].filter((field) => field instanceof HTMLInputElement);

/** @type {(onChange: () => void) => void} */
export function mountSettings(onChange) {
  for (const list of ["#source", "#shapes", "#corridors"])
    find(list, HTMLSelectElement).addEventListener("change", onChange);
  for (const field of numberFields()) {
    let applied = field.value;
    const apply = () => {
      applied = field.value;
      onChange();
    };
    field.addEventListener("focus", () => (applied = field.value));
    // After an undo, a browser sees no change in typing the undone number again, so Enter and leaving count too.
    for (const type of ["change", "blur"]) field.addEventListener(type, apply);
    // Undo in a field would otherwise show one number beside the dungeon of another.
    field.addEventListener("input", (event) => {
      if (event instanceof InputEvent && event.inputType.startsWith("history")) apply();
    });
    field.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") apply();
      if (key !== "Escape") return;
      field.value = applied;
      find("#dungeon-canvas", HTMLElement).focus();
    });
  }
}

/** @type {(draft: Draft) => Settings} */
export function readSettings(draft) {
  const followsGraph = find("#source", HTMLSelectElement).value === "scenario";
  find("#room-count", HTMLInputElement).disabled = followsGraph;
  find("#loops", HTMLInputElement).disabled = followsGraph;
  const usesPool = find("#shapes", HTMLSelectElement).value === "pool";
  for (const name of ["minRoomSize", "maxRoomSize"]) find(`[name=${name}]`, HTMLInputElement).disabled = usesPool;
  const seed = find("#seed", HTMLInputElement);
  // Without a seed, each stage would be of a different dungeon.
  if (!seed.validity.badInput) seed.value ||= "0";
  // An empty field takes the library's default. One that holds no number is passed on as text, to be refused.
  const given = numberFields().filter(({ disabled, value, validity }) => !disabled && (value || validity.badInput));
  return {
    ...Object.fromEntries(given.map(({ name, value }) => [name, value && Number(value)])),
    corridors: /** @type {DungeonConfig["corridors"]} */ (find("#corridors", HTMLSelectElement).value),
    usesPool,
    ...(followsGraph && graphOf(draft)),
  };
}

/**
 * The scenario's rooms with the start room first, and one edge for each pair that is connected.
 * @type {(draft: Draft) => DungeonConfig}
 */
function graphOf({ written, startRoom }) {
  const ids = new Set(written.map(({ id }) => id));
  const pairs = written.flatMap((room) => neighbours(room).map((other) => [room.id, other].sort()));
  const edges = new Map(pairs.map(([from, to]) => [`${from}\0${to}`, { from, to }]));
  return {
    rooms: [...(ids.has(startRoom) ? new Set([startRoom, ...ids]) : ids)].map((id) => ({ id })),
    edges: [...edges.values()],
  };
}
