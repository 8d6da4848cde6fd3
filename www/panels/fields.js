// Binds the inspector's inputs to what is selected. Each is applied, as one undo step, on Enter or when it is left.
import { find } from "../dom/index.js";

/** @import { Requires } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "../store/index.js" */

/**
 * @template T
 * @template [D=Draft]
 * @template [S=Store]
 * @typedef {object} Field
 * @property {(subject: T, draft: D) => string | number | boolean} read
 * @property {(draft: D, subject: T, input: HTMLInputElement) => D} write
 * @property {(store: S, typed: string) => void} [onApplied]
 */

/** @type {(text: string) => string[]} */
export const idsIn = (text) => text.split(",").flatMap((id) => id.trim() || []);

/** @type {(text: string) => Requires | undefined} */
export function requiresIn(text) {
  const ids = idsIn(text);
  return ids.length > 1 ? ids : ids[0];
}

/**
 * Returns the function that shows a subject.
 * @template T
 * @template D
 * @template {{ state: { draft: D }, edit(edit: (draft: D) => D): boolean }} S
 * @param {S} store
 * @param {Record<string, Field<T, D, S>>} bySelector
 * @param {(a: T, b: T) => boolean} isSame Whether typing that was meant for the one is meant for the other.
 * @returns {(subject: T) => void}
 */
export function mountFields(store, bySelector, isSame) {
  // A select has all that this needs of an input.
  const inputAt = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (find(id, HTMLElement));
  const fields = Object.entries(bySelector).map(([id, field]) => ({ ...field, input: inputAt(id) }));
  /** @type {T} */
  let shown;
  /** @type {HTMLInputElement | null} The field that has typing which is not applied yet. */
  let typing = null;

  /** @param {T} subject */
  function show(subject) {
    if (typing && !isSame(subject, shown)) typing = null;
    shown = subject;
    for (const { input, read } of fields) {
      const value = read(subject, store.state.draft);
      if (typeof value === "boolean") input.checked = value;
      else if (input !== typing && input.value !== String(value)) input.value = String(value);
    }
  }

  for (const { input, write, onApplied } of fields) {
    input.addEventListener("input", () => (typing = input));
    const apply = () => {
      if (typing !== input) return;
      typing = null;
      const typed = input.value.trim();
      if (store.edit((draft) => write(draft, shown, input))) onApplied?.(store, typed);
      else show(shown);
    };
    // After an undo, a browser sees no change in typing the undone value again, so Enter and leaving count too.
    for (const type of ["change", "blur"]) input.addEventListener(type, apply);
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") apply();
      if (key !== "Escape") return;
      typing = null;
      show(shown);
    });
  }
  return show;
}
