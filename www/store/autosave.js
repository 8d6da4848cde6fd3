// Keeps the work in the browser's storage, so that it survives a reload.
import { draftOf } from "../draft/index.js";
import { check } from "../draft/report.js";

/** @import { Store } from "./index.js" */

const KEY = "doorwright.autosave";
/** Where an autosave that cannot be read is put out of harm's way. */
const UNREAD_KEY = `${KEY}.unread`;
const VERSION = 1;
const DELAY_MS = 400;

/**
 * Restores earlier work, says whether there was any, and saves from then on.
 * @type {(store: Store) => boolean}
 */
export function mountAutosave(store) {
  /** @type {string | null} An autosave that could not be read, and has not been set aside yet. */
  let unread = null;
  let restored = false;
  let hasFailed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  try {
    unread = localStorage.getItem(KEY);
    if (unread !== null) restore(store, unread);
    restored = unread !== null;
    unread = null;
  } catch (error) {
    // Blocked storage is reported when there is something to lose.
    if (unread !== null) reportUnread(store, error);
  }

  function save() {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    try {
      if (unread !== null) localStorage.setItem(UNREAD_KEY, unread);
      unread = null;
      localStorage.setItem(KEY, snapshot(store));
      hasFailed = false;
    } catch {
      const text = "The browser's storage is full or blocked, so a reload would lose your changes. Save to a file.";
      if (!hasFailed) store.complain("Autosave is not working", text);
      hasFailed = true;
    }
  }

  store.watch(["draft", "view", "unsaved"], ({ unsaved }) => {
    // Merely looking at a file is no reason to displace work that a later version could still read.
    if (unread !== null && !unsaved) return;
    clearTimeout(timer);
    timer = setTimeout(save, DELAY_MS);
  });
  addEventListener("pagehide", save);
  // A phone may end a hidden page without any other event.
  addEventListener("visibilitychange", save);
  return restored;
}

/** @type {(store: Store) => string} */
function snapshot({ committed, state: { view, unsaved } }) {
  const { name, text, rooms, scenarioDiagnostics: diagnostics, seed, reproducible } = committed;
  const { x, y, zoom, width, height } = view;
  const centre = { x: x - width / 2, y: y - height / 2, zoom };
  return JSON.stringify({ version: VERSION, name, text, rooms, diagnostics, seed, reproducible, unsaved, centre });
}

/** @type {(store: Store, json: string) => void} */
function restore(store, json) {
  const saved = JSON.parse(json);
  if (saved.version > VERSION) throw new Error("A later version of the editor wrote it.");
  const { x, y, zoom } = saved.centre;
  if (saved.version !== VERSION || ![x, y, 1 / zoom].every(Number.isFinite)) throw new Error("It is damaged.");
  const draft = { ...draftOf(String(saved.name), saved.text, saved), reproducible: saved.reproducible === true };
  // The library throws at damaged rooms, which must happen before the store has them.
  check(draft);
  store.replace(draft, Boolean(saved.unsaved));
  const { view } = store.state;
  store.update({ view: { ...view, x: x + view.width / 2, y: y + view.height / 2, zoom } });
}

/** @type {(store: Store, error: unknown) => void} */
function reportUnread(store, error) {
  const cause = error instanceof Error && error.constructor === Error ? error.message : "It is damaged.";
  const text = `${cause} It stays in the browser's storage, and moves to "${UNREAD_KEY}" at your first edit.`;
  store.complain("Could not restore the autosave", text);
}
