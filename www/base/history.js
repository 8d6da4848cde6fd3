// Undo and redo, over values that never change.

/** A draft of a large level is a megabyte, so the oldest steps are let go. */
const MOST_STEPS = 200;

/** @template T */
export class History {
  /** @type {T[]} */
  past = [];
  /** @type {T[]} */
  future = [];

  /** @param {T} present */
  constructor(present) {
    this.present = present;
  }

  /** @param {T} value */
  push(value) {
    this.past = [...this.past.slice(1 - MOST_STEPS), this.present];
    this.present = value;
    this.future = [];
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /**
   * @param {T[]} from
   * @param {T[]} to
   */
  #step(from, to) {
    if (from.length === 0) return;
    to.push(this.present);
    this.present = /** @type {T} */ (from.pop());
  }
}
