// Runs a view's commands by their keys.
import { keyName } from "../base/keys.js";
import { find, isShown } from "../dom/index.js";

/** @import { AnyStore } from "../store/workspace.js" */
/** @import { Command } from "./commands.js" */

const FIELDS = "input:not([type=checkbox]), textarea, select";

/**
 * @template {AnyStore} S
 * @param {S} store
 * @param {Command<S>[]} commands
 * @param {string} canvas The selector of the view's map, to which Escape returns from a field.
 * @param {(event: KeyboardEvent) => boolean} takes Is asked first, and says whether the key was its own.
 */
export function mountShortcuts(store, commands, canvas, takes) {
  /** Whether the field in focus has typing that is not applied yet. */
  let isTyping = false;
  /** @param {KeyboardEvent} event */
  const commandFor = (event) => commands.find(({ keys }) => keys.includes(chord(event)));

  /**
   * A field keeps its keys, but Escape leaves it, and once its typing is applied, it is the document's to undo.
   * @type {(event: KeyboardEvent, field: Element) => void}
   */
  function onKeyInField(event, field) {
    if (event.key === "Escape") return find(canvas, HTMLElement).focus();
    if (event.key === "Enter") isTyping = false;
    const command = commandFor(event);
    if (isTyping || field.matches("textarea") || !(command?.id === "undo" || command?.id === "redo")) return;
    event.preventDefault();
    command.run(store);
  }

  addEventListener("input", () => (isTyping = true));
  for (const type of ["change", "focusout"]) addEventListener(type, () => (isTyping = false));
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || !isShown(store.kind)) return;
    if (event.target instanceof Element && event.target.matches(FIELDS)) return onKeyInField(event, event.target);
    const command = takes(event) ? undefined : commandFor(event);
    if (!command) return;
    event.preventDefault();
    runCommand(store, command);
  });
}

/** @type {<S extends AnyStore>(store: S, command: Command<S>) => void} */
export function runCommand(store, command) {
  if (command.enabled(store.state)) command.run(store);
  else if (command.needs) store.inform("Note", command.needs);
}

/**
 * The key as a command lists it. Shift counts only with a letter, because keyboards differ on which signs need it.
 * @type {(event: KeyboardEvent) => string}
 */
function chord(event) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  const key = keyName(event);
  const parts = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && /^[A-Z]$/.test(key) && "Shift", key];
  return parts.filter(Boolean).join("+");
}
