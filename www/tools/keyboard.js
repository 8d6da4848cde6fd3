// Runs commands by their keys, and gives the arrows their meanings.
import { keyName } from "../base/keys.js";
import { OUTWARD, plus } from "../base/rect.js";
import { find, isScenarioCovered } from "../dom/index.js";
import { gridStep } from "../draft/ask.js";
import { chosenDoor } from "../store/state.js";
import { COMMANDS } from "./commands.js";
import { moveSelection } from "./move.js";
import { select, selectToward } from "./select.js";
import { moveDoor } from "./slide.js";
import { ARROWS, panToward } from "./view.js";

/** @import { Point, Side } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */

const FIELDS = "input:not([type=checkbox]), textarea, select";

/** @type {(store: Store) => void} */
export function mountKeyboard(store) {
  /**
   * The nudges since an arrow went down. They are one edit, made when it comes up.
   * @type {{ motion: ReturnType<typeof moveSelection>, offset: Point } | null}
   */
  let run = null;
  /** Whether the field in focus has typing that is not applied yet. */
  let isTyping = false;

  /** @param {boolean} keep */
  function endRun(keep) {
    if (!run) return;
    const { motion } = run;
    run = null;
    if (keep) motion.finish();
    store.cancelPreview();
  }

  /** @type {(side: Side, far: boolean) => void} */
  function nudge(side, far) {
    const { draft, selection } = store.state;
    const way = OUTWARD[side];
    const door = chosenDoor(store.state);
    if (!door && selection.length === 0) return panToward(store, side);
    const step = far ? gridStep(draft.tileSize) : { x: draft.tileSize, y: draft.tileSize };
    run ??= { motion: door ? moveDoor(store, door) : moveSelection(store), offset: { x: 0, y: 0 } };
    run.offset = plus(run.offset, { x: way.x * step.x, y: way.y * step.y });
    run.motion.to(run.offset);
  }

  /**
   * A field keeps its keys, but Escape leaves it, and once its typing is applied, it is the level's to undo.
   * @type {(event: KeyboardEvent, field: Element) => void}
   */
  function onKeyInField(event, field) {
    if (event.key === "Escape") return find("#canvas", HTMLElement).focus();
    if (event.key === "Enter") isTyping = false;
    const command = commandFor(event);
    if (isTyping || field.matches("textarea") || !(command?.id === "undo" || command?.id === "redo")) return;
    event.preventDefault();
    command.run(store);
  }

  addEventListener("input", () => (isTyping = true));
  for (const type of ["change", "focusout"]) addEventListener(type, () => (isTyping = false));
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || isScenarioCovered()) return;
    if (event.target instanceof Element && event.target.matches(FIELDS)) return onKeyInField(event, event.target);
    if (event.key === "Escape") return run ? endRun(false) : select(store, []);
    const side = ARROWS[event.key];
    if (side && !event.altKey) {
      event.preventDefault();
      return nudge(side, event.shiftKey);
    }
    if (event.key !== "Shift") endRun(true);
    const command = commandFor(event);
    if (side || command) event.preventDefault();
    if (side) selectToward(store, side, event.shiftKey);
    else if (command?.enabled(store.state)) command.run(store);
    else if (command?.needs) store.inform("Note", command.needs);
  });
  addEventListener("keyup", ({ key }) => ARROWS[key] && endRun(true));
  addEventListener("blur", () => endRun(true));
  addEventListener("pointerdown", () => endRun(true), { capture: true });
}

/** @param {KeyboardEvent} event */
const commandFor = (event) => COMMANDS.find(({ keys }) => keys.includes(chord(event)));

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
