// Turns mouse, pen and touch events on a canvas into hovering and one gesture at a time. Two fingers pinch, and any
// button but the main one pans.
import { distance } from "../base/rect.js";
import { panAtEdges } from "./edge-pan.js";
import { pan, pinch, pointOnCanvas } from "./view.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Viewer } from "../base/viewport.js" */

/**
 * A gesture ends in exactly one of `drop`, `click` and `cancel`.
 * @typedef {object} Gesture
 * @property {(screen: Point, free: boolean) => void} move `free` asks for no snapping.
 * @property {() => void} [drop]
 * @property {() => void} [click] The pointer came up without having moved.
 * @property {() => void} [cancel]
 * @property {() => Gesture} [hold] What it becomes when a finger is held still, which does what Shift does.
 * @property {boolean} [isPan] Any other gesture pans when it is held at the canvas's edge.
 */

/**
 * What a canvas does with the pointer. Points are on the screen.
 * @typedef {object} Pointing
 * @property {(start: Point, event: PointerEvent) => Gesture} press
 * @property {(at: Point | null, event: PointerEvent) => void} [hover] Null when it leaves.
 * @property {(at: Point) => void} [doubleClick]
 * @property {() => void} [ended] Clears up after any gesture.
 */

const MAIN_BUTTON = 0;
/** In ms. */
const LONG_PRESS = 500;

/**
 * How far, in CSS pixels, a press may miss or wobble. Zoomed out, a click would otherwise move a room by tiles.
 * @type {(event: PointerEvent) => number}
 */
export const slopOf = ({ pointerType }) => (pointerType === "touch" ? 10 : 3);

/** @type {(viewer: Viewer, canvas: HTMLCanvasElement, pointing: Pointing) => void} */
export function mountGestures(viewer, canvas, { press, hover, doubleClick, ended }) {
  /** @type {{ gesture: Gesture, start: Point, at: Point, free: boolean, moved: boolean, stopPanning?: () => void } | null} */
  let drag = null;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let longPress = 0;

  /** @param {"drop" | "click" | "cancel"} how */
  function end(how) {
    clearTimeout(longPress);
    if (!drag) return;
    const { gesture, stopPanning } = drag;
    drag = null;
    stopPanning?.();
    gesture[how]?.();
    ended?.();
  }

  const follow = () => drag?.gesture.move(drag.at, drag.free);

  canvas.addEventListener("pointerdown", (event) => {
    // First, so that a field which is being typed in applies to the selection that it was opened for.
    canvas.focus({ preventScroll: true });
    // The focus ring is for those who came by keyboard.
    canvas.style.outline = "none";
    const start = pointOnCanvas(event, canvas);
    pressed.set(event.pointerId, start);
    canvas.setPointerCapture(event.pointerId);
    if (pressed.size > 1) {
      // The first finger's edit was not meant, but the view should not jump back.
      const { view } = viewer.state;
      end("cancel");
      return viewer.update({ view });
    }

    const gesture = event.button === MAIN_BUTTON ? press(start, event) : pan(viewer, start);
    drag = { gesture, start, at: start, free: false, moved: false };
    const { hold } = gesture;
    if (event.pointerType !== "touch" || !hold) return;
    longPress = window.setTimeout(() => drag && !drag.moved && (drag.gesture = hold()), LONG_PRESS);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return hover?.(pointOnCanvas(event, canvas), event);
    const point = pointOnCanvas(event, canvas);
    const before = [...pressed.values()];
    pressed.set(event.pointerId, point);
    if (pressed.size > 1) return pinch(viewer, before, [...pressed.values()]);
    if (!drag) return;
    drag.moved ||= distance(point, drag.start) >= slopOf(event);
    if (!drag.moved) return;
    Object.assign(drag, { at: point, free: event.altKey });
    if (!drag.gesture.isPan) drag.stopPanning ??= panAtEdges(viewer, drag, follow);
    follow();
  });

  canvas.addEventListener("pointerup", (event) => {
    pressed.delete(event.pointerId);
    end(drag?.moved ? "drop" : "click");
    hover?.(pointOnCanvas(event, canvas), event);
  });

  canvas.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    end("cancel");
  });

  canvas.addEventListener("blur", () => (canvas.style.outline = ""));
  canvas.addEventListener("pointerleave", (event) => hover?.(null, event));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("dblclick", (event) => doubleClick?.(pointOnCanvas(event, canvas)));

  // Ahead of every other listener: a command in the middle of a drag would change the level under it.
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!drag) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.key === "Escape") end("cancel");
  }
  addEventListener("keydown", onKey, { capture: true });
}
