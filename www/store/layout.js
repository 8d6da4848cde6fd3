// Changes that take a new layout, which is found in the background.
import { draftOf, emptyLevel, hasSamePlan, revise } from "../draft/index.js";
import { refuseTemplate } from "../text/template.js";

/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "./index.js" */

const LAYING_OUT = { busy: "Laying out…", endsOnEdit: true };

/**
 * A draft of a text, laid out afresh.
 * @param {Store} store
 * @param {Pick<Draft, "id" | "name" | "isServed" | "text">} source
 * @param {AbortSignal} signal
 * @param {number | "random"} seed
 * @returns {Promise<Draft>}
 */
export async function laidOut(store, { id, name, isServed, text }, signal, seed = 0) {
  refuseTemplate(text);
  const level = await store.generate(text, seed, signal).catch((error) => emptyLevel(text, error));
  signal.throwIfAborted();
  return { ...draftOf(name, text, level), id, isServed };
}

/**
 * Replaces the text as one undo step, or returns why not.
 * @type {(store: Store, text: string) => Promise<unknown>}
 */
export async function replaceText(store, text) {
  const draft = store.committed;
  if (text === draft.text) return null;
  try {
    if (hasSamePlan(draft, text)) store.commit(revise(draft, text));
    else
      await store.runTask(LAYING_OUT, async (signal) => store.commit(await laidOut(store, { ...draft, text }, signal)));
    return null;
  } catch (error) {
    return error;
  }
}

/**
 * Lays the rooms out round the pins. `another` looks for a different layout.
 * @type {(store: Store, options?: { another?: boolean }) => Promise<void>}
 */
export async function layOut(store, { another = false } = {}) {
  const draft = store.committed;
  if (draft.rooms.length === 0) return;
  await store.runTask(LAYING_OUT, async (signal) => {
    try {
      const next = await laidOut(store, draft, signal, another ? "random" : 0);
      const hasNews = next.scenarioDiagnostics.length > draft.scenarioDiagnostics.length;
      if (!hasNews && JSON.stringify(next.rooms) === JSON.stringify(draft.rooms)) {
        const text = "The layout came out the same. Pinned rooms never move, and rooms that fit are left in place.";
        return store.inform("Nothing moved", text);
      }
      store.commit(next);
      store.show(next.rooms);
    } catch (error) {
      if (!signal.aborted) store.complain("Could not lay out", error);
    }
  });
}
