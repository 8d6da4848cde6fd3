// A canvas of the dungeon view, which pans and zooms by pointer and by key. Until the user moves it, it keeps all of its
// scene in view, whatever becomes of the scene or of the canvas.
import { keyName } from "../base/keys.js";
import { distance } from "../base/rect.js";
import { fit, middle, ownView, toLevel } from "../base/viewport.js";
import { keepDrawn } from "../render/canvas.js";
import { Painter } from "../render/painter.js";
import { mountGestures } from "../tools/gestures.js";
import { ARROWS, mountWheel, panToward, zoom } from "../tools/view.js";

/** @import { Viewer, Viewport } from "../base/viewport.js" */
/** @import { Scene } from "../render/png.js" */
/** @import { Pointing } from "../tools/gestures.js" */

/** @type {(a: Viewport, b: Viewport) => boolean} A change of size keeps both the zoom and the middle. */
const looksAlike = (a, b) => a.zoom === b.zoom && distance(toLevel(a, middle(a)), toLevel(b, middle(b))) < 1;

export class Surface {
  /** @type {Scene | null} */
  #scene = null;
  #holder;
  #canvas;
  /** @type {Viewport | undefined} The view at the last fit. */
  #fitted;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Pointing & { key?: (event: KeyboardEvent) => boolean }} input `key` says whether it took the key.
   * @param {Viewer} [holder] Where the view is kept, if not here.
   */
  constructor(canvas, input, holder = ownView()) {
    this.#canvas = canvas;
    this.#holder = holder;
    this.redraw = keepDrawn(this, canvas, (context, theme) => {
      const painter = new Painter(context, theme, this.state.view, this.#scene?.tileSize ?? 1);
      painter.clear();
      this.#scene?.draw(painter);
    });
    mountGestures(this, canvas, input);
    mountWheel(this, canvas);
    canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      if (input.key?.(event) || this.#takes(event)) event.preventDefault();
    });
  }

  get state() {
    return this.#holder.state;
  }

  /** @param {{ view: Viewport }} changes */
  update({ view }) {
    this.#holder.update({ view });
    if (this.#isStillFitted()) this.fit();
    this.redraw();
  }

  /** @type {(scene: Scene | null, isAnother?: boolean) => void} Another scene is fitted even after a move. */
  show(scene, isAnother = false) {
    const follows = isAnother || this.#isStillFitted();
    this.#scene = scene;
    if (follows) this.fit();
    this.redraw();
  }

  fit() {
    // A scene can be ready before the canvas's first size is reported.
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const view = { ...this.state.view, ...(width > 0 && { width, height }) };
    // A phone has little space to spare for a margin.
    this.#fitted = this.#scene ? fit(view, this.#scene.area, Math.min(view.width, view.height) / 10) : view;
    this.#holder.update({ view: this.#fitted });
    this.redraw();
  }

  #isStillFitted() {
    return !this.#fitted || looksAlike(this.#fitted, this.state.view);
  }

  /** @param {KeyboardEvent} event */
  #takes(event) {
    const side = ARROWS[event.key];
    const steps = { "+": 1, "=": 1, "-": -1 }[event.key];
    if (side) panToward(this, side);
    else if (steps) zoom(this, steps);
    else if (keyName(event) === "F") this.fit();
    return Boolean(side || steps) || keyName(event) === "F";
  }
}
