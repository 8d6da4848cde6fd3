// Starting, opening, saving and exporting a scenario. Where its text comes from and goes to is the caller's affair.
import { middle } from "../base/viewport.js";
import { emptyDraft, fits } from "../draft/index.js";
import { optionsOf } from "../draft/library.js";
import { additions, looksLike, pinAll, settle } from "../edits/settle.js";
import { refuseOtherKinds } from "../text/kind.js";
import { laidOut } from "./layout.js";

/** @import { Level } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "./index.js" */

const NEW_FILE_ZOOM = 0.5;
const CLOSED = "A hallway that the file cannot give by itself is written as rooms, which have doors between them.";

/** @param {Store} store */
export function newFile(store) {
  store.cancelTask();
  store.replace(emptyDraft());
  const { view } = store.state;
  store.update({ view: { ...view, ...middle(view), zoom: NEW_FILE_ZOOM } });
}

/**
 * Replaces the draft with a scenario, or reports why not and leaves the draft alone. The served file opens even if it
 * is broken, so that it can be mended.
 * @type {(store: Store, name: string, text: string | Promise<string>, source?: { isServed?: boolean }) => Promise<void>}
 */
export function openFile(store, name, pendingText, { isServed = false } = {}) {
  return store.runTask({ busy: `Opening ${name}…` }, async (signal) => {
    const source = { ...emptyDraft(), name, isServed };
    try {
      source.text = await pendingText;
      refuseOtherKinds(source.text);
      store.replace(await laidOut(store, source, signal));
    } catch (error) {
      if (signal.aborted) return;
      if (isServed) store.replace({ ...source, fault: error });
      else store.complain(`Could not open ${name}`, error);
    }
  });
}

/**
 * What `generate` makes of the text that Save would write. The draft is left as it is. Null if it is cancelled.
 * @type {(store: Store) => Promise<Level | null>}
 */
export function exportLevel(store) {
  const draft = store.committed;
  return store.runTask({ busy: "Exporting…" }, async (signal) => {
    /** @param {string} text */
    const layOut = (text) => store.generate(text, optionsOf(draft), signal);
    try {
      const { text } = (needsSettling(draft) && fits(draft) && (await settle(draft, layOut))) || draft;
      const level = await layOut(text);
      if (!looksLike(draft, level)) {
        const verdict = level.ok ? "in which they were laid out again" : "with its diagnostics and `ok: false`";
        const detail = `The rooms do not fit as they stand. The export is the level that the saved file gives, ${verdict}.`;
        store.complain("The export differs from the map", detail);
      } else if (!level.ok) store.inform("The level has errors", "The export has its diagnostics and `ok: false`.");
      else if (gapsIn(level) < gapsIn(draft)) store.inform("Not every hallway is open", CLOSED);
      return level;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  });
}

/**
 * Gives `write` the text, with whatever pins it takes for `generate` to give what is on the screen.
 * @type {(store: Store, write: (text: string) => unknown) => Promise<void>}
 */
export async function saveFile(store, write) {
  const draft = await settled(store);
  await write(draft.text);
  store.markSaved(draft);
}

/** @type {(level: Draft | Level) => number} */
const gapsIn = ({ rooms }) => rooms.flatMap(({ openings = [] }) => openings).length;

/** @type {(draft: Draft) => boolean} */
const needsSettling = ({ reproducible, rooms }) => !reproducible && rooms.length > 0;

/** @type {(store: Store) => Promise<Draft>} */
async function settled(store) {
  const draft = store.committed;
  if (!needsSettling(draft)) return draft;
  const next =
    fits(draft) &&
    (await store.runTask({ busy: "Checking the layout…" }, (signal) =>
      // A check that is cancelled or fails still leaves a file to save.
      settle(draft, (text) => store.generate(text, optionsOf(draft), signal)).catch(() => pinAll(draft)),
    ));
  if (!next) {
    const text = "The rooms do not fit as they stand, so those that are not pinned may move when the file is opened.";
    store.inform("The level has problems", text);
    return draft;
  }
  if (store.committed !== draft) return next;
  if (next.text === draft.text) store.amend(next);
  else {
    store.commit(next);
    const done = `Saving ${additions(draft, next)}, so that the file gives exactly this layout.`;
    store.inform("Layout fixed in place", gapsIn(next) < gapsIn(draft) ? [done, CLOSED] : done);
  }
  return next;
}
