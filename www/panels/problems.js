// Lists every diagnostic. A click on one shows its rooms, and its button applies the library's fix.
import { find } from "../dom.js";
import { moveRoom } from "../edits.js";
import { formatOffset, plural } from "../format.js";

/** @import { Diagnostic } from "../../src/js/index.js" */
/** @import { Store } from "../store.js" */

const SEVERITY_NOUNS = { error: "error", warning: "warning", info: "note" };

/** @type {(store: Store) => void} */
export function mountProblems(store) {
  const list = find("#problems", HTMLElement);
  const count = find("#problem-count", HTMLElement);
  const allClear = find("#all-clear", HTMLElement);
  /** @type {Map<string, Element>} */
  let rows = new Map();

  store.watch(["report"], ({ report: { diagnostics } }) => {
    const summary = summarise(diagnostics);
    // A screen reader announces every write to this element, changed or not.
    if (count.textContent !== summary) count.textContent = summary;
    allClear.hidden = diagnostics.length > 0;

    // This runs on every step of a drag, so the rows that still hold are left in place.
    const previous = rows;
    rows = new Map();
    for (const diagnostic of diagnostics) {
      const key = JSON.stringify(diagnostic);
      rows.set(key, previous.get(key) ?? createRow(store, diagnostic));
    }
    for (const [key, row] of previous) if (!rows.has(key)) row.remove();
    let next = list.firstElementChild;
    for (const row of rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else list.insertBefore(row, next);
    }
  });
}

/** @type {(diagnostics: Diagnostic[]) => string} */
function summarise(diagnostics) {
  const counts = Object.entries(SEVERITY_NOUNS).flatMap(([severity, noun]) => {
    const { length } = diagnostics.filter((diagnostic) => diagnostic.severity === severity);
    return length > 0 ? [plural(length, noun)] : [];
  });
  return counts.join(", ") || "None";
}

/** @type {(store: Store, diagnostic: Diagnostic) => Element} */
function createRow(store, { severity, code, message, path, delta, fix, rooms }) {
  const row = document.importNode(find("li", HTMLElement, find("#problem", HTMLTemplateElement).content), true);
  /** @param {string} selector */
  const part = (selector) => find(selector, HTMLElement, row);

  row.className = severity;
  part(".severity").ariaLabel = SEVERITY_NOUNS[severity];
  part(".code").textContent = code;
  part(".offset").textContent = delta ? formatOffset(delta) : "";
  part(".message").textContent = message;
  part(".path").textContent = path ?? "";
  part(".locate").addEventListener("click", () => {
    const named = store.state.draft.rooms.filter(({ id }) => rooms.includes(id));
    store.update({ selected: fix?.room ?? named[0]?.id ?? null });
    store.show(named);
  });
  if (fix) {
    part(".fix").textContent = `Move ${fix.room} to fit`;
    part(".fix").addEventListener("click", () => {
      store.update({ draft: moveRoom(store.state.draft, fix.room, fix.position), selected: fix.room });
    });
  }
  return row;
}
