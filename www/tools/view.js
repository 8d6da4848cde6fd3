// Panning and zooming, by drag, pinch, wheel and button.
import { centre, distance, spanning } from "../base/rect.js";
import { panTo, toLevel, zoomBy } from "../base/viewport.js";
import { onClick } from "../dom/index.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Viewer } from "../base/viewport.js" */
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

/** @type {(viewer: Viewer, steps: number) => void} */
export const zoom = (viewer, steps) => viewer.update({ view: zoomBy(viewer.state.view, STEP ** steps) });

/** @type {(viewer: Viewer, start: Point) => Gesture} */
export function pan(viewer, start) {
  const held = toLevel(viewer.state.view, start);
  /** @param {Point} screen */
  const move = (screen) => viewer.update({ view: panTo(viewer.state.view, held, screen) });
  return { move, cancel: () => move(start) };
}

/**
 * Keeps under two fingers what was under them before.
 * @type {(viewer: Viewer, before: Point[], after: Point[]) => void}
 */
export function pinch(viewer, [a, b], [c, d]) {
  const { view } = viewer.state;
  const zoomed = zoomBy(view, Math.max(1, distance(c, d)) / Math.max(1, distance(a, b)));
  viewer.update({ view: panTo(zoomed, toLevel(view, centre(spanning(a, b))), centre(spanning(c, d))) });
}

/** @type {(viewer: Viewer, canvas: HTMLCanvasElement, zoomIn?: string, zoomOut?: string) => void} */
export function mountZoom(viewer, canvas, zoomIn = "#zoom-in", zoomOut = "#zoom-out") {
  onClick(zoomIn, () => zoom(viewer, 1));
  onClick(zoomOut, () => zoom(viewer, -1));

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    const travel = event.deltaY * WHEEL_UNITS[event.deltaMode];
    const factor = Math.exp(-travel * (event.ctrlKey ? PINCH_RATE : WHEEL_RATE));
    viewer.update({ view: zoomBy(viewer.state.view, factor, pointOnCanvas(event, canvas)) });
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
