// Keeps the canvas in step with the state, the window and the colour scheme, at most once a frame.
import { resize } from "../viewport.js";
import { Painter } from "./painter.js";
import { drawScene } from "./scene.js";
import { readTheme } from "./theme.js";

/** @import { Store } from "../store.js" */

/** @type {(store: Store, canvas: HTMLCanvasElement) => void} */
export function mountCanvas(store, canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  let theme = readTheme();
  let pendingFrame = 0;

  function draw() {
    cancelAnimationFrame(pendingFrame);
    pendingFrame = 0;
    const { view, draft } = store.state;
    const width = Math.round(view.width * devicePixelRatio);
    const height = Math.round(view.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    drawScene(new Painter(context, theme, view, draft.tileSize), store.state);
  }

  function requestDraw() {
    pendingFrame ||= requestAnimationFrame(draw);
  }

  // Moving the window to another screen changes the density without resizing anything.
  function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
    requestDraw();
  }

  store.watch(["draft", "report", "view", "selection", "selectedDoor", "hovered", "overlay"], requestDraw);
  watchDensity();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    theme = readTheme();
    requestDraw();
  });
  new ResizeObserver(([{ contentRect }]) => {
    store.update({ view: resize(store.state.view, { width: contentRect.width, height: contentRect.height }) });
    // Waiting for the next frame would show the old picture stretched.
    draw();
  }).observe(canvas);
}
