// Zooming and fitting, by wheel, button and key.
import { find } from "../dom.js";
import { zoomBy } from "../viewport.js";
import { pointOnCanvas } from "./pointer.js";

/** @import { Store } from "../store.js" */

const STEP = 1.25;
/** Pixels in one unit of a wheel event, by its `deltaMode`: pixel, line, page. */
const WHEEL_UNITS = [1, 32, 400];
const WHEEL_RATE = 0.002;
/** A trackpad pinch arrives as a wheel event with Ctrl held and much smaller deltas. */
const PINCH_RATE = 0.01;

/** @type {(store: Store, canvas: HTMLCanvasElement) => void} */
export function mountZoom(store, canvas) {
  /** @param {number} factor */
  const zoom = (factor) => store.update({ view: zoomBy(store.state.view, factor) });
  const commands = [
    { button: "#zoom-in", keys: ["+", "="], run: () => zoom(STEP) },
    { button: "#zoom-out", keys: ["-"], run: () => zoom(1 / STEP) },
    { button: "#fit", keys: ["f", "F"], run: () => store.show(store.state.draft.rooms) },
  ];

  for (const { button, run } of commands) find(button, HTMLButtonElement).addEventListener("click", run);

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
    commands.find(({ keys }) => keys.includes(event.key))?.run();
  });

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    const distance = event.deltaY * WHEEL_UNITS[event.deltaMode];
    const factor = Math.exp(-distance * (event.ctrlKey ? PINCH_RATE : WHEEL_RATE));
    store.update({ view: zoomBy(store.state.view, factor, pointOnCanvas(event, canvas)) });
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
