// Starting, opening and saving a scenario. Where its text comes from and goes to is the caller's affair.
import { middle } from "../base/viewport.js";
import { emptyDraft } from "../draft/index.js";
import { additions, canSettle, pinAll, settle } from "../edits/settle.js";
import { laidOut } from "./layout.js";

/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "./index.js" */

const NEW_FILE_ZOOM = 0.5;

/** @param {Store} store */
export function newFile(store) {
  store.cancelTask();
  store.replace(emptyDraft());
  const { view } = store.state;
  store.update({ view: { ...view, ...middle(view), zoom: NEW_FILE_ZOOM } });
}

/**
 * Replaces the draft with a scenario, or reports why not and leaves the draft alone.
 * @type {(store: Store, name: string, text: string | Promise<string>, source?: { isServed?: boolean }) => Promise<void>}
 */
export function openFile(store, name, text, { isServed = false } = {}) {
  return store.runTask({ busy: `Opening ${name}…` }, async (signal) => {
    try {
      store.replace(await laidOut(store, { name, isServed, text: await text }, signal));
    } catch (error) {
      if (!signal.aborted) store.complain(`Could not open ${name}`, error);
    }
  });
}

/**
 * Gives `write` the text, with whatever pins it takes for `generate` to give what is on the screen.
 * @type {(store: Store, write: (text: string) => unknown) => Promise<void>}
 */
export async function saveFile(store, write) {
  const { saved } = store;
  const draft = await settled(store);
  await write(draft.text);
  // Another file may have been opened meanwhile, and is not the one that was written.
  if (store.saved === saved) store.markSaved(draft);
}

/** @type {(store: Store) => Promise<Draft>} */
async function settled(store) {
  const draft = store.committed;
  if (draft.reproducible || draft.rooms.length === 0) return draft;
  const next =
    canSettle(draft) &&
    (await store.runTask({ busy: "Checking the layout…" }, (signal) =>
      // A check that is cancelled or fails still leaves a file to save.
      settle(draft, (text) => store.generate(text, 0, signal)).catch(() => pinAll(draft)),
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
    store.inform(
      "Layout fixed in place",
      `Saving ${additions(draft, next)}, so that the file gives exactly this layout.`,
    );
  }
  return next;
}
