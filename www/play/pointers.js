// The fingers and the mouse in play: a held one walks, and a short press on a door works it.
import { pointOnCanvas } from "../tools/view.js";

/** @import { Point } from "../../src/js/index.js" */

/** A press on a door that lasts this long, in ms, is a wish to walk there. */
const HOLD = 300;

export class Pointers {
  /** @type {Map<number, { at: Point, since: number, tap?: () => void }>} In the order in which they came down. */
  #pressed = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(at: Point) => (() => void) | undefined} tapAt What a short press at a point would do, if anything.
   */
  constructor(canvas, tapAt) {
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      const at = pointOnCanvas(event, canvas);
      this.#pressed.set(event.pointerId, { at, since: event.timeStamp, tap: tapAt(at) });
    });
    canvas.addEventListener("pointermove", (event) => {
      const press = this.#pressed.get(event.pointerId);
      if (press) press.at = pointOnCanvas(event, canvas);
    });
    canvas.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
      const press = this.#pressed.get(pointerId);
      this.#pressed.delete(pointerId);
      if (press && timeStamp - press.since < HOLD) press.tap?.();
    });
    canvas.addEventListener("pointercancel", ({ pointerId }) => this.#pressed.delete(pointerId));
  }

  /** Where on the canvas to walk to. The first finger leads, so that a second is free to work a door. */
  get goal() {
    return [...this.#pressed.values()].find(({ tap, since }) => !tap || performance.now() - since >= HOLD)?.at;
  }

  release() {
    this.#pressed.clear();
  }
}
