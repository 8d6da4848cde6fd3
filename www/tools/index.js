import { mountKeyboard } from "./keyboard.js";
import { mountPointer } from "./pointer.js";
import { mountWheel } from "./view.js";

/** @import { Store } from "../store/index.js" */

/** @type {(store: Store, canvas: HTMLCanvasElement) => void} */
export function mountTools(store, canvas) {
  mountPointer(store, canvas);
  mountKeyboard(store);
  mountWheel(store, canvas);
}
