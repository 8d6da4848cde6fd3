// The editor's one state. Tools and panels change it through the store; the canvas and the panels are drawn from it.
import { TILE_SIZE } from "../src/js/index.js";
import { check, readDraft } from "./draft.js";
import { roomRect, union } from "./rect.js";
import { fit } from "./viewport.js";

/** @import { Room } from "../src/js/index.js" */
/** @import { Draft, Report } from "./draft.js" */
/** @import { Size } from "./rect.js" */
/** @import { Viewport } from "./viewport.js" */

/**
 * @typedef {object} State
 * @property {Draft} draft
 * @property {Report} report Always the library's verdict on `draft`.
 * @property {Viewport} view
 * @property {string | null} selected A room's id.
 * @property {string | null} hovered A room's id.
 * @property {{ name: string, error: unknown } | null} failure A file that could not be opened.
 */

export class Store {
  /** @type {((state: State) => void)[]} */
  #listeners = [];

  /** @param {Size} size The canvas's size. */
  constructor(size) {
    /** @type {State} */
    this.state = {
      draft: { name: "", tileSize: TILE_SIZE, startRoom: "", rooms: [], scenarioDiagnostics: [] },
      report: { doors: [], diagnostics: [] },
      view: { x: 0, y: 0, zoom: 1, ...size },
      selected: null,
      hovered: null,
      failure: null,
    };
  }

  /** @param {Partial<Omit<State, "report">>} changes */
  update(changes) {
    const before = this.state;
    const report = changes.draft && changes.draft !== before.draft ? check(changes.draft) : before.report;
    this.state = { ...before, ...changes, report };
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
   * Replaces the draft with a scenario, or reports why not and leaves the draft alone.
   * @param {string} name
   * @param {Promise<string>} text
   */
  async open(name, text) {
    try {
      this.update({ draft: readDraft(name, await text), selected: null, hovered: null, failure: null });
      this.show(this.state.draft.rooms);
    } catch (error) {
      this.update({ failure: { name, error } });
    }
  }

  /**
   * Fits the view to `rooms`.
   * @param {Room[]} rooms
   */
  show(rooms) {
    if (rooms.length > 0) this.update({ view: fit(this.state.view, rooms.map(roomRect).reduce(union)) });
  }
}
