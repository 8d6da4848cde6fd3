// Puts the library's verdicts on a config in the form's words, and marks the fields that they are about.
import { find } from "../dom/index.js";

/** @import { Diagnostic } from "../../src/js/index.js" */
/** @typedef {Pick<Diagnostic, "severity" | "message"> & { code?: string, path?: string }} Problem */

/** @type {Record<string, string | undefined>} By the config's name for a setting, which is also its field's. */
const LABELS = {
  seed: "the seed",
  rooms: "the room count",
  loops: "loops",
  corridorWidth: "the corridor width",
  doorWidth: "the door width",
  minRoomSize: "the smallest room size",
  maxRoomSize: "the largest room size",
  width: "the map's width",
  height: "the map's height",
};

/** @type {(problem: Problem) => Problem} */
export function inFormWords(problem) {
  const message = problem.message
    .replace(/^In the config, at \/(\w+): expected (.*), but found .*/, "In the config, $1 must be $2.")
    // The form has no way to give either.
    .replace(/"random" or |, or a list of rooms/, "")
    .replace(/^In the config, (\w+)/, (_, name) => LABELS[name] ?? name)
    // What is in quotes is a room's name.
    .replace(/"[^"]*"|\b[a-z]+[A-Z]\w*/g, (word) => LABELS[word] ?? word);
  return { ...problem, message: message[0].toUpperCase() + message.slice(1) };
}

/** @type {(errors: Problem[]) => void} */
export function markFields(errors) {
  const names = errors.flatMap(({ code, path }) =>
    code === "bounds-too-small" ? ["width", "height"] : (path?.split("/")[1] ?? []),
  );
  for (const field of find("#settings", HTMLFormElement).elements) {
    const isAtFault = names.includes(field.getAttribute("name") ?? "");
    field.ariaInvalid = String(isAtFault);
    if (isAtFault) field.setAttribute("aria-errormessage", "dungeon-status");
  }
}
