// Keeps the canvas in step with the state, the window and the colour scheme, at most once a frame.
import { resize } from "../base/viewport.js";
import { Painter } from "./painter.js";
import { loadRoomArt } from "./room-art.js";
import { drawScene } from "./scene.js";
import { readTheme } from "./theme.js";

/** @import { Viewer } from "../base/viewport.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Theme } from "./theme.js" */

/** @type {(store: Store, canvas: HTMLCanvasElement) => void} */
export function mountCanvas(store, canvas) {
  const requestDraw = keepDrawn(store, canvas, (context, theme) =>
    drawScene(new Painter(context, theme, store.state.view, store.state.draft.tileSize), store.state),
  );
  store.watch(["draft", "report", "view", "selection", "selectedDoor", "hovered", "overlay", "showsArt"], requestDraw);
  store.watch(["typeArt"], ({ typeArt }) => loadRoomArt([...typeArt.values()]).then(requestDraw));
}

/**
 * @param {Viewer} viewer
 * @param {HTMLCanvasElement} canvas
 * @param {(context: CanvasRenderingContext2D, theme: Theme) => void} paint
 * @returns {() => void} Asks for a new frame.
 */
export function keepDrawn(viewer, canvas, paint) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  let theme = readTheme();
  let pendingFrame = 0;

  function draw() {
    cancelAnimationFrame(pendingFrame);
    pendingFrame = 0;
    const { view } = viewer.state;
    const width = Math.round(view.width * devicePixelRatio);
    const height = Math.round(view.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    paint(context, theme);
  }

  function requestDraw() {
    pendingFrame ||= requestAnimationFrame(draw);
  }

  // Moving the window to another screen changes the density without resizing anything.
  function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
    requestDraw();
  }

  watchDensity();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    theme = readTheme();
    requestDraw();
  });
  new ResizeObserver(([{ contentRect }]) => {
    // A hidden canvas keeps its view.
    if (contentRect.width === 0) return;
    viewer.update({ view: resize(viewer.state.view, { width: contentRect.width, height: contentRect.height }) });
    // Waiting for the next frame would show the old picture stretched.
    draw();
  }).observe(canvas);
  return requestDraw;
}
