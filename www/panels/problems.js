// Lists every diagnostic. A click on one goes to its place, and its buttons apply a cure.
import { formatOffset, plural } from "../base/format.js";
import { create, find, onClick, setShown, setText } from "../dom/index.js";
import { isMisfit } from "../draft/report.js";
import { curesFor } from "../edits/index.js";
import { suggestionOf, textWithSpelling } from "../edits/spelling.js";
import { replaceText } from "../store/layout.js";
import { select } from "../tools/select.js";

/** @import { Diagnostic } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { JsonView } from "./json.js" */

const SEVERITY_NOUNS = { error: "error", warning: "warning", info: "note" };
/** The list is redrawn on every step of a drag, so a long one comes a page at a time. */
const PAGE = 100;
/** From this many rooms the canvas needs most of a frame, so during a drag the list follows at this interval, in ms. */
const LARGE_LEVEL = 100;
const DRAG_REFRESH = 250;
/** Cures are found by trying them, so only this many problems have theirs. The next get them as they move up. */
const MAX_CURED = 10;
/** In ms: how long the search for cures may keep the page from its other work. */
const CURE_SLICE = 12;

/** @type {(store: Store, json: JsonView) => void} */
export function mountProblems(store, json) {
  const list = find("#problems", HTMLElement);
  /** @type {Map<string, Element>} */
  let rows = new Map();
  let limit = PAGE;
  let nextCures = 0;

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
    clearTimeout(nextCures);
    for (const button of list.querySelectorAll(".cure")) button.remove();
    if (store.state.draft === store.committed) offerCures(diagnostics.filter(isMisfit).slice(0, MAX_CURED));
  }

  /** @param {Diagnostic[]} problems */
  function offerCures(problems) {
    const { draft, report } = store.state;
    const deadline = performance.now() + CURE_SLICE;
    for (const [at, problem] of problems.entries()) {
      if (performance.now() > deadline) {
        nextCures = window.setTimeout(() => store.state.report === report && offerCures(problems.slice(at)));
        return;
      }
      const buttons = [...curesFor(draft, report, problem)].map(({ label, draft, moved }) =>
        fixButton("fix cure", label, () => store.edit(() => draft) && moved.length > 0 && select(store, moved)),
      );
      rows.get(JSON.stringify(problem))?.firstElementChild?.after(...buttons);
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
  // The library's own move takes no account of other rooms, so the buttons stand in for it.
  part(".message").textContent = fix ? message.replace(/ Move ".*" to \(.*\)\.$/, "") : message;
  part(".locate").addEventListener("click", () => {
    const ids = new Set(rooms);
    const named = store.state.draft.rooms.filter(({ id }) => ids.has(id));
    if (named.length === 0) return json.reveal(path ?? "");
    // The rooms of a trap are a walk, and the fault is at its end.
    const culprit = code === "soft-lock" ? rooms.at(-1) : (lastMoved(store.state.draft, rooms) ?? fix?.room);
    select(store, [culprit ?? rooms.find((id) => named.some((room) => room.id === id)) ?? named[0].id]);
    store.show(named);
  });
  if (path) part(".source").addEventListener("click", () => json.reveal(path));
  else part(".source").remove();
  const name = suggestionOf(diagnostic);
  if (name) part(".locate").after(fixButton("fix", `Change to ${name}`, () => respell(store, diagnostic, name)));
  return row;
}

/** @type {(draft: Draft, ids: string[]) => string | undefined} */
const lastMoved = ({ moves }, ids) => moves.flatMap((move) => ids.filter((id) => move.has(id)))[0];

/** @type {(className: string, label: string, apply: () => unknown) => HTMLElement} */
function fixButton(className, label, apply) {
  function onclick() {
    // This row is about to go, and would take the focus with it.
    find("#problems-title", HTMLElement).focus();
    apply();
  }
  return create("button", { className, onclick }, label);
}

/**
 * As if it were typed in the JSON view, because the right name may change a size, a link or a pin.
 * @type {(store: Store, diagnostic: Diagnostic, name: string) => Promise<void>}
 */
async function respell(store, diagnostic, name) {
  try {
    const draft = store.committed;
    // A layout that only the typo gave is not worth the pins that Save would add to keep it.
    const refusal = await replaceText(store, textWithSpelling(draft, diagnostic, name), { afresh: draft.reproducible });
    if (refusal) throw refusal;
  } catch (error) {
    store.complain("That cannot be done", error);
  }
}
