// The editor's one state. Tools and panels change it through the store; the canvas and the panels are drawn from it.
import { History } from "../base/history.js";
import { lists } from "../base/links.js";
import { roomRect, union } from "../base/rect.js";
import { fit } from "../base/viewport.js";
import { draftOf, emptyDraft, hasSamePlan, revise } from "../draft/index.js";
import { levelOf } from "../draft/level.js";
import { check, checkerFor } from "../draft/report.js";
import { additions, canSettle, pinAll, settle } from "../edits/settle.js";
import { refuseTemplate } from "../text/template.js";
import { generateInWorker } from "./worker-client.js";

/** @import { Room, Side } from "../../src/js/index.js" */
/** @import { Size } from "../base/rect.js" */
/** @import { Viewport } from "../base/viewport.js" */
/** @import { Draft, Report } from "../draft/index.js" */
/** @import { Overlay } from "../render/overlay.js" */
/** @import { Generate } from "./worker-client.js" */

/** @typedef {{ kind: "error" | "info", title: string, error?: unknown, text?: string }} Notice */

/**
 * @typedef {object} State
 * @property {Draft} draft During a preview, its rooms are the preview's.
 * @property {Report} report Always the library's verdict on `draft`.
 * @property {Viewport} view
 * @property {string[]} selection Rooms' ids.
 * @property {{ roomId: string, direction: Side, connectedRoom: string } | null} selectedDoor
 * @property {string | null} hovered A room's id.
 * @property {Overlay | null} overlay
 * @property {string | null} busy What the worker is doing.
 * @property {Notice | null} notice
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} unsaved
 */

const LAYING_OUT = "Laying out…";

export class Store {
  /** @type {((state: State) => void)[]} */
  #listeners = [];
  #generate;
  /** What there is before the first file, which is not worth an undo step. */
  #blank = emptyDraft();
  #history = new History(this.#blank);
  /** @type {Draft | null} The draft that is in the file. */
  #saved = this.#blank;
  /** @type {Draft | null} The draft whose text `textToSave` last gave. */
  #offered = null;
  /** @type {{ report: Report, check: (rooms: Room[]) => Report } | null} */
  #preview = null;
  /** @type {AbortController | null} */
  #task = null;

  /**
   * @param {Size} size The canvas's size.
   * @param {Generate} [generate]
   */
  constructor(size, generate = generateInWorker) {
    this.#generate = generate;
    /** @type {State} */
    this.state = {
      draft: this.#blank,
      report: { doors: [], diagnostics: [] },
      view: { x: 0, y: 0, zoom: 1, ...size },
      selection: [],
      selectedDoor: null,
      hovered: null,
      overlay: null,
      busy: null,
      notice: null,
      canUndo: false,
      canRedo: false,
      unsaved: false,
    };
  }

  /** The draft without any preview. */
  get committed() {
    return this.#history.present;
  }

  /** @param {Partial<State>} changes The draft and its report are changed by the other methods. */
  update(changes) {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener(this.state);
  }

  /**
   * Calls `listener` whenever one of the named parts of the state is replaced.
   * @param {(keyof State)[]} parts
   * @param {(state: State) => void} listener
   */
  watch(parts, listener) {
    let seen = this.state;
    this.#listeners.push((state) => {
      const changed = parts.some((part) => state[part] !== seen[part]);
      seen = state;
      if (changed) listener(state);
    });
  }

  /**
   * Fits the view to `rooms`.
   * @param {Room[]} rooms
   */
  show(rooms) {
    if (rooms.length > 0) this.update({ view: fit(this.state.view, rooms.map(roomRect).reduce(union)) });
  }

  /**
   * Makes an edit as one undo step, and says whether it changed anything.
   * @param {(draft: Draft) => Draft} edit
   */
  edit(edit) {
    try {
      const draft = edit(this.committed);
      if (draft !== this.committed) {
        this.#commit(draft, draft.remark ? { notice: { kind: "info", title: "Note", text: draft.remark } } : {});
        return true;
      }
    } catch (error) {
      this.update({ notice: { kind: "error", title: "That cannot be done", error } });
    }
    this.cancelPreview();
    return false;
  }

  /**
   * Shows `rooms` in place of the draft's, until the next edit.
   * @param {Room[]} rooms Those that have not changed must be the draft's own objects.
   */
  preview(rooms) {
    const { report } = this.state;
    this.#preview ??= { report, check: checkerFor(this.committed, report) };
    let next;
    try {
      next = this.#preview.check(rooms);
    } catch {
      // The gesture has gone past a limit. The last preview stays, and the edit will say why.
      return;
    }
    this.update({ draft: { ...this.committed, rooms }, report: next });
  }

  cancelPreview() {
    const report = this.#preview?.report;
    this.#preview = null;
    if (report) this.update({ draft: this.committed, report });
  }

  undo() {
    this.#travel(() => this.#history.undo());
  }

  redo() {
    this.#travel(() => this.#history.redo());
  }

  /**
   * Replaces the draft with a scenario, or reports why not and leaves the draft alone.
   * @param {string} name
   * @param {string | Promise<string>} text
   * @param {Pick<Draft, "isServed">} [source]
   */
  async open(name, text, { isServed } = { isServed: false }) {
    await this.#run(`Opening ${name}…`, async (signal) => {
      try {
        this.#replace(await this.#layOut({ name, isServed }, await text, 0, signal));
      } catch (error) {
        if (!signal.aborted) this.update({ notice: { kind: "error", title: `Could not open ${name}`, error } });
      }
    });
  }

  newFile() {
    this.cancelLayOut();
    this.#replace(emptyDraft());
    const { view } = this.state;
    this.update({ view: { ...view, x: view.width / 2, y: view.height / 2, zoom: 0.5 } });
  }

  /**
   * Takes up earlier work.
   * @param {Draft} draft
   * @param {boolean} unsaved
   */
  restore(draft, unsaved) {
    this.#replace(draft, unsaved ? null : draft);
  }

  /**
   * Replaces the text as one undo step, or returns why not.
   * @param {string} text
   * @returns {Promise<unknown>}
   */
  async setText(text) {
    const draft = this.committed;
    if (text === draft.text) return null;
    try {
      if (hasSamePlan(draft, text)) this.#commit(revise(draft, text));
      else await this.#run(LAYING_OUT, async (signal) => this.#commit(await this.#layOut(draft, text, 0, signal)));
      return null;
    } catch (error) {
      return error;
    }
  }

  /** Lays the rooms out round the pins. `another` looks for a different layout. */
  async layOut({ another = false } = {}) {
    const draft = this.committed;
    if (draft.rooms.length === 0) return;
    await this.#run(LAYING_OUT, async (signal) => {
      try {
        const next = await this.#layOut(draft, draft.text, another ? "random" : 0, signal);
        if (JSON.stringify(next.rooms) === JSON.stringify(draft.rooms) && !hasNews(next, draft)) {
          const text = "The layout came out the same. Pinned rooms never move, and rooms that fit are left in place.";
          return this.update({ notice: { kind: "info", title: "Nothing moved", text } });
        }
        this.#commit(next);
        this.show(next.rooms);
      } catch (error) {
        if (!signal.aborted) this.update({ notice: { kind: "error", title: "Could not lay out", error } });
      }
    });
  }

  cancelLayOut() {
    this.#task?.abort(new Error("The layout was cancelled."));
    this.#task = null;
    if (this.state.busy) this.update({ busy: null });
  }

  /** The text, with whatever pins it takes for `generate` to give what is on the screen. */
  async textToSave() {
    const draft = this.committed;
    this.#offered = draft;
    if (draft.reproducible || draft.rooms.length === 0) return draft.text;
    const settled =
      canSettle(draft) &&
      (await this.#run("Checking the layout…", (signal) =>
        // A check that is cancelled or fails still leaves a file to save.
        settle(draft, (text) => this.#generate(text, 0, signal)).catch(() => pinAll(draft)),
      ));
    if (!settled) {
      const text = "The rooms do not fit as they stand, so those that are not pinned may move when the file is opened.";
      this.update({ notice: { kind: "info", title: "The level has problems", text } });
      return draft.text;
    }
    this.#offered = settled;
    if (this.committed !== draft) return settled.text;
    if (settled.text !== draft.text) {
      const text = `Saving ${additions(draft, settled)}, so that the file gives exactly this layout.`;
      this.#commit(settled, { notice: { kind: "info", title: "Layout fixed in place", text } });
    } else {
      if (this.#saved === draft) this.#saved = settled;
      this.#history.present = settled;
      this.#publish();
    }
    return settled.text;
  }

  /** Notes that the text from `textToSave` is now in the file. */
  markSaved() {
    this.#saved = this.#offered ?? this.committed;
    this.update({ unsaved: this.committed !== this.#saved });
  }

  /** What is on the screen. */
  level() {
    return levelOf(this.state.draft, this.state.report);
  }

  /**
   * Does the one piece of slow work that there can be, in place of any other.
   * @template T
   * @param {string} busy
   * @param {(signal: AbortSignal) => Promise<T>} work
   */
  async #run(busy, work) {
    this.cancelLayOut();
    const task = (this.#task = new AbortController());
    this.update({ busy });
    try {
      return await work(task.signal);
    } finally {
      if (this.#task === task) this.cancelLayOut();
    }
  }

  /**
   * @param {Pick<Draft, "name" | "isServed">} source
   * @param {string} text
   * @param {number | "random"} seed
   * @param {AbortSignal} signal
   */
  async #layOut({ name, isServed }, text, seed, signal) {
    refuseTemplate(text);
    const level = await this.#generate(text, seed, signal);
    signal.throwIfAborted();
    return { ...draftOf(name, text, level), isServed };
  }

  /**
   * @param {Draft} draft
   * @param {Draft | null} saved
   */
  #replace(draft, saved = draft) {
    this.#saved = saved;
    this.#offered = null;
    const isFirst = this.committed === this.#blank;
    if (isFirst) this.#history = new History(draft);
    else this.#history.push(draft);
    // A notice from before the first file is about the autosave, and has not been read yet.
    this.#publish({ selection: [], selectedDoor: null, hovered: null, notice: isFirst ? this.state.notice : null });
    this.show(draft.rooms);
  }

  /**
   * @param {Draft} draft
   * @param {Partial<State>} [changes]
   */
  #commit(draft, changes) {
    this.#history.push(draft);
    this.#publish(changes);
  }

  /** @param {() => void} step */
  #travel(step) {
    const before = this.committed;
    step();
    if (this.committed === before) return;
    this.#publish();
    if (this.committed.name !== before.name) this.show(this.committed.rooms);
  }

  /**
   * Makes the state agree with the history.
   * @param {Partial<State>} [changes]
   */
  #publish(changes) {
    // A layout of the draft before this one would undo the change.
    if (this.state.busy === LAYING_OUT) this.cancelLayOut();
    this.#preview = null;
    const { present: draft, past, future } = this.#history;
    const { selection, selectedDoor: door, hovered } = this.state;
    const rooms = new Map(draft.rooms.map((room) => [room.id, room]));
    this.update({
      draft,
      report: check(draft),
      selection: selection.every((id) => rooms.has(id)) ? selection : selection.filter((id) => rooms.has(id)),
      selectedDoor: door && lists(rooms.get(door.roomId), door.direction, door.connectedRoom) ? door : null,
      hovered: hovered !== null && rooms.has(hovered) ? hovered : null,
      canUndo: past.length > 0,
      canRedo: future.length > 0,
      unsaved: draft !== this.#saved,
      ...changes,
    });
  }
}

/** @type {(next: Draft, draft: Draft) => boolean} */
const hasNews = (next, draft) => next.scenarioDiagnostics.length > draft.scenarioDiagnostics.length;
