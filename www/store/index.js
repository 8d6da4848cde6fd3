// The editor's one state and its history. Tools and panels change it through the store, and all that is on the screen
// is drawn from it. What takes a layout, and so takes time, is in layout.js and files.js.
import { History } from "../base/history.js";
import { boundsOf } from "../base/rect.js";
import { fit } from "../base/viewport.js";
import { emptyDraft } from "../draft/index.js";
import { keysInRooms } from "../draft/level.js";
import { check, checkerFor } from "../draft/report.js";
import { NO_SELECTION, initialState, selectionIn } from "./state.js";

/** @import { GenerateOptions, Level, Room } from "../../src/js/index.js" */
/** @import { Size } from "../base/rect.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Report } from "../draft/report.js" */
/** @import { State, Typing } from "./state.js" */
/** @typedef {(text: string, options: GenerateOptions, signal: AbortSignal) => Promise<Level>} Generate */

export class Store {
  /** @type {((state: State) => void)[]} */
  #listeners = [];
  /** What there is before the first file, which is not worth an undo step. */
  #blank = emptyDraft();
  #history = new History(this.#blank);
  /** @type {{ saved: Draft | null, isUnsaved: boolean, typing: Typing | null }[]} By a draft's `id`. */
  #levels = [{ saved: this.#blank, isUnsaved: false, typing: null }];
  /** @type {{ report: Report, check: (rooms: Room[]) => Report } | null} */
  #preview = null;
  /** @type {{ controller: AbortController, endsOnEdit: boolean } | null} */
  #task = null;

  /**
   * @param {Size} size The canvas's size.
   * @param {Generate} generate
   */
  constructor(size, generate) {
    this.generate = generate;
    this.state = initialState(this.#blank, size);
  }

  /** The draft without any preview. */
  get committed() {
    return this.#history.present;
  }

  /** Whether nothing has been opened or edited yet. */
  get isBlank() {
    return this.committed === this.#blank;
  }

  /** Counts the levels that Undo and Redo lead to, as well as the open one. */
  get hasUnsavedLevels() {
    return this.#levels.some(({ isUnsaved, typing }) => isUnsaved || typing);
  }

  get #level() {
    return this.#levels[this.committed.id];
  }

  /** @param {Partial<State>} changes The draft and its report are changed by the other methods. */
  update(changes) {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener(this.state);
  }

  /**
   * Calls `listener` whenever one of the named parts of the state is replaced.
   * @type {(parts: (keyof State)[], listener: (state: State) => void) => void}
   */
  watch(parts, listener) {
    let seen = this.state;
    this.#listeners.push((state) => {
      const changed = parts.some((part) => state[part] !== seen[part]);
      seen = state;
      if (changed) listener(state);
    });
  }

  /** @type {(title: string, detail: string | string[]) => void} */
  inform(title, detail) {
    this.update({ notice: { kind: "info", title, detail } });
  }

  /** @type {(title: string, detail: unknown, options?: { lasting?: boolean }) => void} */
  complain(title, detail, options) {
    this.update({ notice: { kind: "error", title, detail, ...options } });
  }

  /** @param {string} title That of a notice which is no longer true, and goes if it is showing. */
  retract(title) {
    if (this.state.notice?.title === title) this.update({ notice: null });
  }

  /** @param {Typing | null} typing */
  keepTyping(typing) {
    this.#level.typing = typing;
    this.update({ typing });
  }

  /** @param {Room[]} rooms What to fit the view to. */
  show(rooms) {
    if (rooms.length > 0) this.update({ view: fit(this.state.view, boundsOf(rooms)) });
  }

  /**
   * Makes an edit as one undo step, and says whether it changed anything.
   * @param {(draft: Draft) => Draft} edit
   */
  edit(edit) {
    try {
      if (this.committed.fault) throw new Error("The file is no scenario yet. Mend it in the JSON view first.");
      const draft = edit(this.committed);
      if (draft !== this.committed) {
        this.commit(draft);
        if (draft.remark) this.inform("Note", draft.remark);
        return true;
      }
    } catch (error) {
      this.complain("That cannot be done", error);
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

  /** @param {Draft} draft The next undo step. */
  commit(draft) {
    this.#history.push(draft);
    this.#publish();
  }

  /** @param {Draft} draft Has the present draft's text, so it takes that one's place with no undo step. */
  amend(draft) {
    if (this.#level.saved === this.committed) this.#level.saved = draft;
    this.#history.present = draft;
    this.#publish();
  }

  /**
   * @param {Draft} opened Another level's.
   * @param {{ unsaved?: boolean, typing?: Typing | null }} changes
   */
  replace(opened, { unsaved = false, typing = null } = {}) {
    const draft = { ...opened, id: this.#levels.length };
    this.#levels.push({ saved: unsaved ? null : draft, isUnsaved: unsaved, typing });
    if (this.isBlank) this.#history = new History(draft);
    else this.#history.push(draft);
    this.#publish(NO_SELECTION);
    this.show(draft.rooms);
  }

  /** @param {Draft} draft Its level may no longer be the open one. */
  markSaved(draft) {
    Object.assign(this.#levels[draft.id], { saved: draft, isUnsaved: false });
    this.#level.isUnsaved = this.committed !== this.#level.saved;
    this.update({ unsaved: this.#level.isUnsaved });
  }

  undo() {
    this.#travel(() => this.#history.undo());
  }

  redo() {
    this.#travel(() => this.#history.redo());
  }

  /**
   * Does the one piece of slow work that there can be, in place of any other.
   * @template T
   * @param {{ busy: string, endsOnEdit?: boolean }} about `endsOnEdit` is for work that would undo a later change.
   * @param {(signal: AbortSignal) => Promise<T>} work
   */
  async runTask({ busy, endsOnEdit = false }, work) {
    this.cancelTask();
    const task = (this.#task = { controller: new AbortController(), endsOnEdit });
    this.update({ busy });
    try {
      return await work(task.controller.signal);
    } finally {
      if (this.#task === task) this.cancelTask();
    }
  }

  cancelTask() {
    this.#task?.controller.abort(new Error("The layout was cancelled."));
    this.#task = null;
    if (this.state.busy) this.update({ busy: null });
  }

  /** @param {() => void} step */
  #travel(step) {
    const before = this.committed;
    step();
    if (this.committed === before) return;
    this.#publish();
    if (this.committed.id !== before.id) this.show(this.committed.rooms);
  }

  /**
   * Makes the state agree with the history.
   * @param {Partial<State>} [changes]
   */
  #publish(changes) {
    if (this.#task?.endsOnEdit) this.cancelTask();
    this.#preview = null;
    const { present: draft, past, future } = this.#history;
    const { notice } = this.state;
    this.#level.isUnsaved = draft !== this.#level.saved;
    this.update({
      draft,
      report: check(draft),
      keys: keysInRooms(draft),
      ...selectionIn(this.state, draft),
      canUndo: past.length > 0,
      canRedo: future.length > 0,
      unsaved: this.#level.isUnsaved,
      typing: this.#level.typing,
      notice: notice?.lasting ? notice : null,
      ...changes,
    });
  }
}
