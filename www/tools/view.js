// Panning and zooming, by drag, pinch, wheel and button.
import { find } from "../dom.js";
import { centre, distance, spanning } from "../rect.js";
import { panTo, toLevel, zoomBy } from "../viewport.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Store } from "../store.js" */
/** @import { Gesture } from "./pointer.js" */

const STEP = 1.25;
/** Pixels in one unit of a wheel event, by its `deltaMode`: pixel, line, page. */
const WHEEL_UNITS = [1, 32, 400];
const WHEEL_RATE = 0.002;
/** A trackpad pinch arrives as a wheel event with Ctrl held and much smaller deltas. */
const PINCH_RATE = 0.01;

/** @type {(event: MouseEvent, canvas: HTMLCanvasElement) => Point} */
export function pointOnCanvas({ clientX, clientY }, canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** @type {(store: Store, steps: number) => void} */
export const zoom = (store, steps) => store.update({ view: zoomBy(store.state.view, STEP ** steps) });

/** @type {(store: Store, start: Point) => Gesture} */
export function pan(store, start) {
  const held = toLevel(store.state.view, start);
  /** @param {Point} screen */
  const move = (screen) => store.update({ view: panTo(store.state.view, held, screen) });
  return { move, cancel: () => move(start) };
}

/**
 * Keeps under two fingers what was under them before.
 * @type {(store: Store, before: Point[], after: Point[]) => void}
 */
export function pinch(store, [a, b], [c, d]) {
  const { view } = store.state;
  const zoomed = zoomBy(view, Math.max(1, distance(c, d)) / Math.max(1, distance(a, b)));
  store.update({ view: panTo(zoomed, toLevel(view, centre(spanning(a, b))), centre(spanning(c, d))) });
}

/** @type {(store: Store, canvas: HTMLCanvasElement) => void} */
export function mountZoom(store, canvas) {
  find("#zoom-in", HTMLButtonElement).addEventListener("click", () => zoom(store, 1));
  find("#zoom-out", HTMLButtonElement).addEventListener("click", () => zoom(store, -1));

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    const travel = event.deltaY * WHEEL_UNITS[event.deltaMode];
    const factor = Math.exp(-travel * (event.ctrlKey ? PINCH_RATE : WHEEL_RATE));
    store.update({ view: zoomBy(store.state.view, factor, pointOnCanvas(event, canvas)) });
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
