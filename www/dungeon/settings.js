// Reads the form as a config. Judging it is left to the library, whose messages say what to do.
import { neighbours } from "../base/links.js";
import { find } from "../dom/index.js";

/** @import { DungeonConfig } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */

/** @type {(draft: Draft) => DungeonConfig} */
export function readSettings(draft) {
  const followsGraph = find("#source", HTMLSelectElement).value === "scenario";
  find("#room-count", HTMLInputElement).disabled = followsGraph;
  find("#loops", HTMLInputElement).disabled = followsGraph;
  // Only the numbers have names. One that is empty takes the library's default.
  const numbers = [...new FormData(find("#settings", HTMLFormElement))].filter(([, value]) => value !== "");
  return {
    ...Object.fromEntries(numbers.map(([name, value]) => [name, Number(value)])),
    corridors: /** @type {DungeonConfig["corridors"]} */ (find("#corridors", HTMLSelectElement).value),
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
