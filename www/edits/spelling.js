// Takes up the library's guess at a misspelt name.
import { pointerTo, stepsOf } from "../../src/js/pointer.js";
import { Json, renameKey } from "../text/json.js";
import { rewriteScenario } from "../text/scenario.js";

/** @import { Diagnostic } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Member } from "../text/json.js" */

/** These are about a field's name, and the rest about its value. */
const KEY_CODES = ["misspelt-field", "unknown-side"];

/** @type {(diagnostic: Diagnostic) => string | undefined} */
export const suggestionOf = ({ message, path }) => (path ? message.match(/ Did you mean "(.*)"\?$/)?.[1] : undefined);

/**
 * The draft's text with `name` in place of what the diagnostic is about.
 * @type {(draft: Draft, diagnostic: Diagnostic, name: string) => string}
 */
export function textWithSpelling(draft, { code, message, path = "", rooms }, name) {
  return rewriteScenario(draft.text, (scenario) => {
    if (code === "unknown-room" && rooms.length > 0) {
      const ids = new Set(draft.written.map(({ id }) => id));
      return scenario.room(rooms[0]).redirect((id) => (!ids.has(id) && message.includes(`"${id}"`) ? name : id));
    }
    const { parent, member } = follow(scenario.root, path);
    if (!KEY_CODES.includes(code)) return void (member.value = Json.of(name));
    if (parent.get(name)) throw new Error(`There is a "${name}" as well as "${member.key}". Merge them in the JSON.`);
    renameKey(member, name);
  });
}

/**
 * The member at a JSON Pointer, and the value that holds it.
 * @type {(parent: Json, pointer: string) => { parent: Json, member: Member }}
 */
function follow(parent, pointer) {
  const [key, ...rest] = stepsOf(pointer);
  const member = parent.members.find((member, at) => (parent.type === "array" ? String(at) : member.key) === key);
  if (!member) throw new Error(`The scenario has no "${key}" there. Correct it in the JSON.`);
  return rest.length > 0 ? follow(member.value, pointerTo(...rest)) : { parent, member };
}
