import { lineAndColumn, templateStart } from "../../src/js/locate.js";

/**
 * Throws, as the library would, if `text` is a template. The library takes one whose tags are all inside strings, but
 * what it lays out is then not what the game gets, and a save would overwrite the template.
 * @type {(text: string) => void}
 */
export function refuseTemplate(text) {
  const start = templateStart(text);
  if (start === undefined) return;
  const message = "This is a template (<% %>), which the editor never overwrites. Run it, and open its output.";
  const diagnostic = { code: "invalid-json", severity: "error", message, rooms: [], ...lineAndColumn(text, start) };
  throw Object.assign(new Error(message), { diagnostics: [diagnostic] });
}
