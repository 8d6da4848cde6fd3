// The keys of a scenario's map: its commands, and what the arrows mean.
import { OUTWARD, plus } from "../base/rect.js";
import { gridStep } from "../draft/ask.js";
import { chosenDoor } from "../store/state.js";
import { COMMANDS } from "./commands.js";
import { moveSelection } from "./move.js";
import { select, selectToward } from "./select.js";
import { mountShortcuts } from "./shortcuts.js";
import { moveDoor } from "./slide.js";
import { ARROWS, panToward } from "./view.js";

/** @import { Point, Side } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */

/** @type {(store: Store) => void} */
export function mountKeyboard(store) {
  /**
   * The nudges since an arrow went down. They are one edit, made when it comes up.
   * @type {{ motion: ReturnType<typeof moveSelection>, offset: Point } | null}
   */
  let run = null;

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

  mountShortcuts(store, COMMANDS, "#canvas", (event) => {
    const side = ARROWS[event.key];
    if (event.key === "Escape") {
      if (run) endRun(false);
      else select(store, []);
      return true;
    }
    if (event.key !== "Shift" && (!side || event.altKey)) endRun(true);
    if (!side) return false;
    event.preventDefault();
    if (event.altKey) selectToward(store, side, event.shiftKey);
    else nudge(side, event.shiftKey);
    return true;
  });
  addEventListener("keyup", ({ key }) => ARROWS[key] && endRun(true));
  addEventListener("blur", () => endRun(true));
  addEventListener("pointerdown", () => endRun(true), { capture: true });
}
