// Turns mouse, pen and touch events on the canvas into hovering and one gesture at a time.
import { distance } from "../base/rect.js";
import { roomAt } from "../store/stacking.js";
import { panAtEdges } from "./edge-pan.js";
import { boxSelect } from "./select.js";
import { targetAt } from "./targets.js";
import { pan, pinch, pointOnCanvas } from "./view.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */

/**
 * A gesture ends in exactly one of `drop`, `click` and `cancel`. Its preview and overlay are then cleared for it.
 * @typedef {object} Gesture
 * @property {(screen: Point, free: boolean) => void} move `free` asks for no snapping.
 * @property {() => void} [drop]
 * @property {() => void} [click] The pointer came up without having moved.
 * @property {() => void} [cancel]
 * @property {boolean} [isPan] Any other gesture pans when it is held at the canvas's edge.
 */

const MAIN_BUTTON = 0;
/** A finger held still for this long, in ms, does what Shift does. */
const LONG_PRESS = 500;

/**
 * How far, in CSS pixels, a press may miss or wobble. Zoomed out, a click would otherwise move a room by tiles.
 * @type {(event: PointerEvent) => number}
 */
const slopOf = ({ pointerType }) => (pointerType === "touch" ? 10 : 3);

/** @type {(store: Store, canvas: HTMLCanvasElement) => void} */
export function mountPointer(store, canvas) {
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
    store.cancelPreview();
    store.update({ overlay: null });
  }

  const follow = () => drag?.gesture.move(drag.at, drag.free);

  /** @param {PointerEvent} event */
  function hover(event) {
    const { cursor, hovered = null } = targetAt(store, pointOnCanvas(event, canvas), slopOf(event));
    canvas.style.cursor = cursor;
    store.update({ hovered: event.pointerType === "touch" ? null : hovered });
  }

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
      const { view } = store.state;
      end("cancel");
      return store.update({ view });
    }

    const extend = boxSelect(store, start, roomAt(store.state, start));
    const target = targetAt(store, start, slopOf(event));
    const press = () => (event.shiftKey ? extend : target.press());
    const gesture = event.button === MAIN_BUTTON ? press() : pan(store, start);
    drag = { gesture, start, at: start, free: false, moved: false };
    if (event.pointerType !== "touch" || !target.extendable) return;
    longPress = window.setTimeout(() => {
      if (!drag || drag.moved) return;
      extend.click?.();
      // Someone who rests a finger on a room before dragging it still means to move it.
      const movable = target.hovered !== undefined && store.state.selection.includes(target.hovered);
      drag.gesture = { ...(movable ? target.press() : extend), click: undefined };
    }, LONG_PRESS);
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return hover(event);
    const point = pointOnCanvas(event, canvas);
    const before = [...pressed.values()];
    pressed.set(event.pointerId, point);
    if (pressed.size > 1) return pinch(store, before, [...pressed.values()]);
    if (!drag) return;
    drag.moved ||= distance(point, drag.start) >= slopOf(event);
    if (!drag.moved) return;
    Object.assign(drag, { at: point, free: event.altKey });
    if (!drag.gesture.isPan) drag.stopPanning ??= panAtEdges(store, drag, follow);
    follow();
  });

  canvas.addEventListener("pointerup", (event) => {
    pressed.delete(event.pointerId);
    end(drag?.moved ? "drop" : "click");
    hover(event);
  });

  canvas.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    end("cancel");
  });

  canvas.addEventListener("blur", () => (canvas.style.outline = ""));
  canvas.addEventListener("pointerleave", () => store.update({ hovered: null }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("dblclick", (event) => targetAt(store, pointOnCanvas(event, canvas), 0).doubleClick?.());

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
