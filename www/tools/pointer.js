// Turns mouse, pen and touch events on the canvas into hovering, selection and one gesture at a time.
import { roomAt } from "../stacking.js";
import { dragRoom, pan } from "./gestures.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Store } from "../store.js" */
/** @import { Gesture } from "./gestures.js" */

const MAIN_BUTTON = 0;
const MIDDLE_BUTTON = 1;
/** In CSS pixels. Zoomed out, the wobble of a click would otherwise move a room by several tiles. */
const DRAG_THRESHOLD = 3;

/** @type {(event: MouseEvent, canvas: HTMLCanvasElement) => Point} */
export function pointOnCanvas({ clientX, clientY }, canvas) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** @type {(store: Store, canvas: HTMLCanvasElement) => void} */
export function mountPointer(store, canvas) {
  /** @type {{ pointerId: number, start: Point, moved: boolean, gesture: Gesture } | null} */
  let drag = null;

  /** @param {string | null} hovered */
  function hover(hovered) {
    store.update({ hovered });
    canvas.style.cursor = hovered === null ? "" : "grab";
  }

  function cancel() {
    drag?.gesture.cancel();
    drag = null;
    hover(null);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (drag || (event.button !== MAIN_BUTTON && event.button !== MIDDLE_BUTTON)) return;
    const start = pointOnCanvas(event, canvas);
    const room = event.button === MAIN_BUTTON ? roomAt(store.state, start) : undefined;
    if (event.button === MAIN_BUTTON) store.update({ selected: room?.id ?? null });
    const gesture = room ? dragRoom(store, start, room) : pan(store, start);
    drag = { pointerId: event.pointerId, start, moved: false, gesture };
    canvas.setPointerCapture(event.pointerId);
    canvas.style.cursor = "grabbing";
  });

  canvas.addEventListener("pointermove", (event) => {
    const point = pointOnCanvas(event, canvas);
    if (!drag) return hover(roomAt(store.state, point)?.id ?? null);
    if (event.pointerId !== drag.pointerId) return;
    drag.moved ||= Math.hypot(point.x - drag.start.x, point.y - drag.start.y) >= DRAG_THRESHOLD;
    if (drag.moved) drag.gesture.move(point, event);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (event.pointerId !== drag?.pointerId) return;
    drag = null;
    hover(roomAt(store.state, pointOnCanvas(event, canvas))?.id ?? null);
  });

  canvas.addEventListener("pointercancel", (event) => {
    if (event.pointerId === drag?.pointerId) cancel();
  });

  canvas.addEventListener("pointerleave", () => {
    if (!drag) hover(null);
  });

  addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    if (drag) cancel();
    else store.update({ selected: null, failure: null });
  });
}
