// Panning and zooming, by drag, pinch, wheel, key and button.
import { OUTWARD, centre, distance, plus, roomRect, spanning, union } from "../base/rect.js";
import { panTo, resize, toLevel, visibleRect, zoomBy } from "../base/viewport.js";

/** @import { Point, Side } from "../../src/js/index.js" */
/** @import { Viewer } from "../base/viewport.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Gesture } from "./gestures.js" */

/** @type {Record<string, Side | undefined>} */
export const ARROWS = { ArrowUp: "north", ArrowDown: "south", ArrowLeft: "west", ArrowRight: "east" };
/** In CSS pixels. */
const PAN_STEP = 60;
const ZOOM_STEP = 1.25;
/** Pixels in one unit of a wheel event, by its `deltaMode`: pixel, line, page. */
const WHEEL_UNITS = [1, 32, 120];
const WHEEL_RATE = 0.002;
/** A trackpad pinch arrives as a wheel event with Ctrl held and much smaller deltas. */
const PINCH_RATE = 0.01;
/** A mouse's notch with Ctrl held looks the same, and is cut down to one step of zoom. */
const MAX_PINCH_TRAVEL = Math.log(ZOOM_STEP) / PINCH_RATE;

/** @type {(event: MouseEvent, canvas: HTMLCanvasElement) => Point} */
export function pointOnCanvas({ clientX, clientY }, canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** @type {(viewer: Viewer, steps: number) => void} */
export const zoom = (viewer, steps) => viewer.update({ view: zoomBy(viewer.state.view, ZOOM_STEP ** steps) });

/** @type {(viewer: Viewer, side: Side) => void} */
export function panToward(viewer, side) {
  const { view } = viewer.state;
  viewer.update({ view: { ...view, ...plus(view, OUTWARD[side], -PAN_STEP) } });
}

/** @type {(viewer: Viewer, start: Point) => Gesture} */
export function pan(viewer, start) {
  const held = toLevel(viewer.state.view, start);
  /** @param {Point} screen */
  const move = (screen) => viewer.update({ view: panTo(viewer.state.view, held, screen) });
  return { move, isPan: true, cancel: () => move(start) };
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

/** @type {(viewer: Viewer, canvas: HTMLCanvasElement) => void} */
export function mountWheel(viewer, canvas) {
  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    const travel = event.deltaY * WHEEL_UNITS[event.deltaMode];
    const pinched = Math.sign(travel) * Math.min(Math.abs(travel), MAX_PINCH_TRAVEL);
    const factor = Math.exp(event.ctrlKey ? -pinched * PINCH_RATE : -travel * WHEEL_RATE);
    viewer.update({ view: zoomBy(viewer.state.view, factor, pointOnCanvas(event, canvas)) });
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * Changes the canvas's size. A level that was wholly in view stays so.
 * @type {(store: Store, canvas: HTMLCanvasElement, change: () => void) => void}
 */
export function keepInView(store, canvas, change) {
  const { draft, view } = store.state;
  const seen = visibleRect(view);
  const all = draft.rooms.map(roomRect).reduce(union, seen);
  change();
  if (all.width > seen.width + 1 || all.height > seen.height + 1) return;
  const { clientWidth: width, clientHeight: height } = canvas;
  store.update({ view: resize(view, { width, height }) });
  store.show(draft.rooms);
}
