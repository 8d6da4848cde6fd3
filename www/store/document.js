// What the stores of scenarios and of dungeons share: one state, its history, and what is unsaved. Tools and panels
// change the state through a store, and all that is on the screen is drawn from it.
import { History } from "../base/history.js";

/** @import { Diagnostic } from "../../src/js/index.js" */
/** @import { Size } from "../base/rect.js" */
/** @import { Viewport } from "../base/viewport.js" */

/**
 * What every draft has.
 * @typedef {{ id: number, name: string, isServed: boolean, text: string, fault?: unknown, remark?: string }} Document
 */

/**
 * @template D
 * @typedef {object} DocumentState
 * @property {D} draft
 * @property {{ diagnostics: Diagnostic[] }} report
 * @property {Viewport} view
 * @property {string[]} selection Rooms' ids.
 * @property {string | null} hovered A room's id.
 * @property {boolean} showsArt
 * @property {string | null} busy What the worker is doing.
 * @property {Notice | null} notice
 * @property {Typing | null} typing What the JSON view holds for this document that is not applied.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} unsaved
 */

/**
 * @typedef {object} Notice
 * @property {"error" | "info"} kind
 * @property {string} title
 * @property {unknown} detail A text, an error, or a list of them.
 * @property {boolean} [lasting] Any other notice is about the draft as it was, and goes when that changes.
 */

/** @typedef {[base: string, typed: string]} Typing `base` is the draft's text that it started from. */

/** @type {<D>(draft: D, size: Size) => DocumentState<D>} */
export const documentState = (draft, size) => ({
  draft,
  report: { diagnostics: [] },
  view: { x: 0, y: 0, zoom: 1, ...size },
  selection: [],
  hovered: null,
  showsArt: true,
  busy: null,
  notice: null,
  typing: null,
  canUndo: false,
  canRedo: false,
  unsaved: false,
});

/**
 * @template {Document} D
 * @template {DocumentState<D>} S
 */
export class DocumentStore {
  /** @type {((state: S) => void)[]} */
  #listeners = [];
  /** What there is before the first file, which is not worth an undo step. */
  #blank;
  #history;
  /** @type {{ saved: D | null, isUnsaved: boolean, typing: Typing | null }[]} By a draft's `id`. */
  #documents;
  /** @type {{ controller: AbortController, endsOnEdit: boolean } | null} */
  #task = null;

  /** @param {S} state */
  constructor(state) {
    this.state = state;
    this.#blank = state.draft;
    this.#history = new History(state.draft);
    this.#documents = [{ saved: state.draft, isUnsaved: false, typing: null }];
  }

  /** The draft without any preview. */
  get committed() {
    return this.#history.present;
  }

  /** Whether nothing has been opened or edited yet. */
  get isBlank() {
    return this.committed === this.#blank;
  }

  /** Counts the documents that Undo and Redo lead to, as well as the open one. */
  get hasUnsavedDocuments() {
    return this.#documents.some(({ isUnsaved, typing }) => isUnsaved || typing);
  }

  get #document() {
    return this.#documents[this.committed.id];
  }

  /** @param {Partial<S> | Partial<DocumentState<D>>} changes The draft and its report are changed by the other methods. */
  update(changes) {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener(this.state);
  }

  /**
   * Calls `listener` whenever one of the named parts of the state is replaced.
   * @type {(parts: (keyof S)[], listener: (state: S) => void) => void}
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

  /**
   * The parts of the state that follow from a new draft, in this kind of document.
   * @abstract
   * @type {(draft: D, isOpening: boolean) => Partial<S>}
   */
  derive() {
    return {};
  }

  /**
   * Brings the whole map into view.
   * @abstract
   */
  fit() {}

  /** @param {Typing | null} typing */
  keepTyping(typing) {
    this.#document.typing = typing;
    this.update({ typing });
  }

  /**
   * Makes an edit as one undo step, and says whether it changed anything.
   * @param {(draft: D) => D} edit
   */
  edit(edit) {
    try {
      if (this.committed.fault) throw new Error("The file cannot be read yet. Mend it in the JSON view first.");
      const draft = edit(this.committed);
      if (draft !== this.committed) {
        this.commit(draft);
        if (draft.remark) this.inform("Note", draft.remark);
        return true;
      }
    } catch (error) {
      this.complain("That cannot be done", error);
    }
    return false;
  }

  /** @param {D} draft The next undo step. */
  commit(draft) {
    this.#history.push(draft);
    this.#publish();
  }

  /** @param {D} draft Has the present draft's text, so it takes that one's place with no undo step. */
  amend(draft) {
    if (this.#document.saved === this.committed) this.#document.saved = draft;
    this.#history.present = draft;
    this.#publish();
  }

  /**
   * @param {D} opened Another document's.
   * @param {{ unsaved?: boolean, typing?: Typing | null }} changes
   */
  replace(opened, { unsaved = false, typing = null } = {}) {
    const draft = { ...opened, id: this.#documents.length };
    this.#documents.push({ saved: unsaved ? null : draft, isUnsaved: unsaved, typing });
    if (this.isBlank) this.#history = new History(draft);
    else this.#history.push(draft);
    this.#publish(true);
    this.fit();
  }

  /** @param {D} draft Its document may no longer be the open one. */
  markSaved(draft) {
    Object.assign(this.#documents[draft.id], { saved: draft, isUnsaved: false });
    this.#document.isUnsaved = this.committed !== this.#document.saved;
    this.update({ unsaved: this.#document.isUnsaved });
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
    if (this.committed.id !== before.id) this.fit();
  }

  /**
   * Makes the state agree with the history.
   * @param {boolean} [isOpening]
   */
  #publish(isOpening = false) {
    if (this.#task?.endsOnEdit) this.cancelTask();
    const { present: draft, past, future } = this.#history;
    const { notice } = this.state;
    this.#document.isUnsaved = draft !== this.#document.saved;
    this.update({
      draft,
      ...this.derive(draft, isOpening),
      canUndo: past.length > 0,
      canRedo: future.length > 0,
      unsaved: this.#document.isUnsaved,
      typing: this.#document.typing,
      notice: notice?.lasting ? notice : null,
    });
  }
}
