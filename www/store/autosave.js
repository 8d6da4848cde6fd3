// Keeps each level in the browser's storage, so that it survives a reload or a closed tab.
//
// Two tabs can have one level open, so a tab replaces a record only while it holds the work that this tab last saw
// there. Otherwise its own work goes to a new record, and both versions are kept.
import { isSameWork, kindOfKey, listRecords, migrateVersion1, newKey, readRecord, writeRecord } from "./records.js";

/** @import { Viewport } from "../base/viewport.js" */
/** @import { Centre, Kind, LevelRecord, Work } from "./records.js" */
/** @import { AnyStore } from "./workspace.js" */

/** @typedef {Record<Kind, Autosave>} Autosaves */
/** @typedef {{ id: number, work: Work, centre: Centre }} Snapshot */

/** In the tab's own storage: the key of its level, and its view. */
const TAB_KEYS = { scenario: "doorwright.tab", dungeon: "doorwright.tab.dungeon" };
/** Also there: the kind that is on the screen. */
const SHOWN_KEY = "doorwright.shown";
const DELAY_MS = 400;
const NOT_WORKING = "Autosave is not working";

export class Autosave {
  #store;
  /** @type {Map<number, LevelRecord>} By a draft's `id`: its record, as this tab last read or wrote it. */
  #records = new Map();
  /** @type {Snapshot | undefined} The open level. */
  #latest;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #hasFailed = false;

  /** @param {AnyStore} store */
  constructor(store) {
    this.#store = store;
    store.watch(["draft", "view", "unsaved", "typing"], () => {
      const { view, unsaved, typing } = store.state;
      const { id } = store.committed;
      const work = { ...store.work, unsaved, typing };
      if (store.isBlank && !typing) return;
      const previous = this.#latest;
      this.#latest = { id, work, centre: centreOf(view) };
      if (previous && previous.id !== id) this.#write(previous);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), DELAY_MS);
    });
    // A phone may end a hidden page without any other event.
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, () => this.flush());
    addEventListener("storage", ({ key, newValue }) => key === this.openKey && newValue !== null && this.flush());
  }

  /** The key of the open level's record. */
  get openKey() {
    return this.#records.get(this.#store.committed.id)?.key;
  }

  /** Opens the level that this tab had, or else the latest, and says whether it did. */
  restore() {
    const { kind } = this.#store;
    let start;
    try {
      start = (kind === "scenario" ? migrateVersion1() : undefined) ??
        JSON.parse(sessionStorage.getItem(TAB_KEYS[kind]) ?? "null") ?? { key: recordsOf(kind)[0]?.key };
      if (!start.key || localStorage.getItem(start.key) === null) return false;
    } catch {
      // Blocked storage is reported when there is something to lose.
      return false;
    }
    return this.open(start.key, start);
  }

  /**
   * Opens a stored level, or says why it cannot.
   * @param {string} key
   * @param {{ centre?: Centre, typing?: Work["typing"] }} tab What this tab remembers beside the record.
   */
  open(key, { centre, typing } = {}) {
    const store = this.#store;
    const record = readRecord(key);
    try {
      if (!record.work) throw record.error;
      restoreInto(store, { ...record.work, typing: typing ?? record.work.typing });
    } catch (error) {
      const text = `${/** @type {Error} */ (error).message} Nothing was changed in the browser's storage.`;
      store.complain("Could not restore the autosave", text, { lasting: store.isBlank });
      return false;
    }
    this.#records.set(store.committed.id, record);
    // A dungeon's view follows its map.
    if (store.kind === "dungeon") return true;
    const { view } = store.state;
    const { x, y, zoom } = centre ?? record.centre;
    store.update({ view: { ...view, x: x + view.width / 2, y: y + view.height / 2, zoom } });
    return true;
  }

  /** Stores the open level now, and says whether it could. */
  flush() {
    clearTimeout(this.#timer);
    return !this.#latest || this.#write(this.#latest);
  }

  /** @param {Snapshot} snapshot */
  #write({ id, work, centre }) {
    try {
      const record = stored(this.#store.kind, work, centre, this.#records.get(id));
      this.#records.set(id, record);
      sessionStorage.setItem(TAB_KEYS[this.#store.kind], JSON.stringify({ key: record.key, centre }));
      this.#hasFailed = false;
      this.#store.retract(NOT_WORKING);
    } catch {
      const text =
        "The browser's storage is full or blocked, so a reload would lose your changes. " +
        "Save to a file, or delete levels under Recent.";
      if (!this.#hasFailed) this.#store.complain(NOT_WORKING, text, { lasting: true });
      this.#hasFailed = true;
    }
    return !this.#hasFailed;
  }
}

/**
 * The record that holds `work`, which is written if need be.
 * @type {(kind: Kind, work: Work, centre: Centre, last: LevelRecord | undefined) => LevelRecord}
 */
function stored(kind, work, centre, last) {
  const isEdited = !last || !isSameWork(last.work, work);
  const isOurs = last && isSameWork(readRecord(last.key).work, last.work);
  if (isOurs && !isEdited) return last;
  const key = isOurs ? last.key : (recordsOf(kind).find((other) => isSameWork(other.work, work))?.key ?? newKey(kind));
  const record = { key, work, centre, editedAt: isEdited ? Date.now() : last.editedAt };
  writeRecord(record);
  return record;
}

/** @param {Kind} kind */
const recordsOf = (kind) => listRecords().filter(({ key }) => kindOfKey(key) === kind);

/** @type {(store: AnyStore, work: Work) => void} */
function restoreInto(store, work) {
  try {
    store.cancelTask();
    store.restore(work);
  } catch (cause) {
    throw new Error("It is damaged.", { cause });
  }
}

/** @type {() => Kind} What this tab showed last, or else the kind of the latest record. */
export function lastShown() {
  try {
    const kind = sessionStorage.getItem(SHOWN_KEY) ?? kindOfKey(listRecords()[0]?.key ?? "");
    return kind === "dungeon" ? kind : "scenario";
  } catch {
    return "scenario";
  }
}

/** @param {Kind} kind */
export function rememberShown(kind) {
  try {
    sessionStorage.setItem(SHOWN_KEY, kind);
  } catch {
    // Blocked storage is reported when there is something to lose.
  }
}

/** @type {(view: Viewport) => Centre} */
const centreOf = ({ x, y, zoom, width, height }) => ({ x: x - width / 2, y: y - height / 2, zoom });
