// What the pointer does on a scenario's map.
import { roomAt } from "../store/stacking.js";
import { mountGestures, slopOf } from "./gestures.js";
import { boxSelect } from "./select.js";
import { targetAt } from "./targets.js";

/** @import { Store } from "../store/index.js" */

/** @type {(store: Store, canvas: HTMLCanvasElement) => void} */
export function mountPointer(store, canvas) {
  mountGestures(store, canvas, {
    press(start, event) {
      const extend = boxSelect(store, start, roomAt(store.state, start));
      const target = targetAt(store, start, slopOf(event));
      function hold() {
        extend.click?.();
        // Someone who rests a finger on a room before dragging it still means to move it.
        const movable = target.hovered !== undefined && store.state.selection.includes(target.hovered);
        return { ...(movable ? target.press() : extend), click: undefined };
      }
      return { ...(event.shiftKey ? extend : target.press()), ...(target.extendable && { hold }) };
    },
    hover(at, event) {
      if (!at) return store.update({ hovered: null });
      const { cursor, hovered = null } = targetAt(store, at, slopOf(event));
      canvas.style.cursor = cursor;
      store.update({ hovered: event.pointerType === "touch" ? null : hovered });
    },
    doubleClick: (at) => targetAt(store, at, 0).doubleClick?.(),
    ended() {
      store.cancelPreview();
      store.update({ overlay: null });
    },
  });
}
