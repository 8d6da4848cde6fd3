// Lists every diagnostic. A click on one goes to its place, and its button applies the library's fix.
import { formatOffset, plural } from "../base/format.js";
import { find, onClick, setShown, setText } from "../dom/index.js";
import { moveRooms } from "../edits/index.js";
import { suggestionOf, textWithSpelling } from "../edits/spelling.js";
import { replaceText } from "../store/layout.js";
import { select } from "../tools/select.js";

/** @import { Diagnostic } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { JsonView } from "./json.js" */

const SEVERITY_NOUNS = { error: "error", warning: "warning", info: "note" };
/** The list is redrawn on every step of a drag, so a long one comes a page at a time. */
const PAGE = 100;
/** From this many rooms the canvas needs most of a frame, so during a drag the list follows at this interval, in ms. */
const LARGE_LEVEL = 100;
const DRAG_REFRESH = 250;

/** @type {(store: Store, json: JsonView) => void} */
export function mountProblems(store, json) {
  const list = find("#problems", HTMLElement);
  /** @type {Map<string, Element>} */
  let rows = new Map();
  let limit = PAGE;

  function render() {
    const { diagnostics, doors } = store.state.report;
    if (diagnostics.length <= PAGE) limit = PAGE;
    const rest = diagnostics.length - limit;
    setText("#problem-count", summarise(diagnostics));
    setShown("#all-clear", diagnostics.length === 0 && doors.length > 0);
    setShown("#more-problems", rest > 0);
    if (rest > 0) setText("#more-problems", `Show more (${rest.toLocaleString("en")} left)`);

    // The rows that still hold are left in place, with their focus.
    const previous = rows;
    rows = new Map();
    for (const diagnostic of diagnostics.slice(0, limit)) {
      const key = JSON.stringify(diagnostic);
      rows.set(key, previous.get(key) ?? createRow(store, json, diagnostic));
    }
    for (const [key, row] of previous) if (!rows.has(key)) row.remove();
    let next = list.firstElementChild;
    for (const row of rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else list.insertBefore(row, next);
    }
  }

  let pending = 0;
  store.watch(["report"], ({ draft }) => {
    if (draft === store.committed || draft.rooms.length < LARGE_LEVEL) return render();
    pending ||= window.setTimeout(() => {
      pending = 0;
      render();
    }, DRAG_REFRESH);
  });
  onClick("#more-problems", () => {
    limit *= 2;
    render();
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

/** @type {(store: Store, json: JsonView, diagnostic: Diagnostic) => Element} */
function createRow(store, json, diagnostic) {
  const { severity, code, message, path, delta, fix, rooms } = diagnostic;
  const row = document.importNode(find("li", HTMLElement, find("#problem", HTMLTemplateElement).content), true);
  /** @param {string} selector */
  const part = (selector) => find(selector, HTMLElement, row);

  row.className = severity;
  part(".severity").ariaLabel = SEVERITY_NOUNS[severity];
  part(".code").textContent = code;
  part(".offset").textContent = delta ? formatOffset(delta) : "";
  part(".message").textContent = message;
  part(".locate").addEventListener("click", () => {
    const ids = new Set(rooms);
    const named = store.state.draft.rooms.filter(({ id }) => ids.has(id));
    if (named.length === 0) return json.reveal(path ?? "");
    // The rooms of a trap are a walk, and the fault is at its end.
    const culprit = code === "soft-lock" ? rooms.at(-1) : fix?.room;
    select(store, [culprit ?? rooms.find((id) => named.some((room) => room.id === id)) ?? named[0].id]);
    store.show(named);
  });
  if (path) part(".source").addEventListener("click", () => json.reveal(path));
  else part(".source").remove();
  const cure = cureFor(store, diagnostic);
  if (cure) {
    part(".fix").textContent = cure.label;
    part(".fix").addEventListener("click", () => {
      // This row is about to go, and would take the focus with it.
      find("#problems-title", HTMLElement).focus();
      cure.apply();
    });
  } else part(".fix").remove();
  return row;
}

/** @type {(store: Store, diagnostic: Diagnostic) => { label: string, apply: () => void } | undefined} */
function cureFor(store, diagnostic) {
  const { fix } = diagnostic;
  if (fix) {
    const move = () => store.edit((draft) => moveRooms(draft, new Map([[fix.room, fix.position]])));
    return { label: `Move ${fix.room} to fit`, apply: () => move() && select(store, [fix.room]) };
  }
  const name = suggestionOf(diagnostic);
  return name ? { label: `Change to ${name}`, apply: () => respell(store, diagnostic, name) } : undefined;
}

/**
 * As if it were typed in the JSON view, because the right name may change a size, a link or a pin.
 * @type {(store: Store, diagnostic: Diagnostic, name: string) => Promise<void>}
 */
async function respell(store, diagnostic, name) {
  try {
    const refusal = await replaceText(store, textWithSpelling(store.committed, diagnostic, name));
    if (refusal) throw refusal;
  } catch (error) {
    store.complain("That cannot be done", error);
  }
}
