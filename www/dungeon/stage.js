// The dungeon's canvas, with a viewport of its own. Nothing on it can be edited, so every drag pans.
import { keyName } from "../base/keys.js";
import { areaOf } from "../base/tiles.js";
import { fit } from "../base/viewport.js";
import { find, onClick, setText } from "../dom/index.js";
import { keepDrawn } from "../render/canvas.js";
import { Painter } from "../render/painter.js";
import { ARROWS, mountZoom, pan, panToward, pinch, pointOnCanvas, zoom } from "../tools/view.js";
import { sceneOf } from "./scene.js";

/** @import { Dungeon, Point } from "../../src/js/index.js" */
/** @import { Viewport } from "../base/viewport.js" */

export class Stage {
  state = { view: { x: 0, y: 0, zoom: 1, width: 1, height: 1 } };
  #canvas = find("#dungeon-canvas", HTMLCanvasElement);
  /** @type {{ map: Dungeon["map"], draw: (painter: Painter) => void } | null} */
  #scene = null;
  #requestDraw = keepDrawn(this, this.#canvas, (context, theme) => {
    const { view } = this.state;
    const painter = new Painter(context, theme, view, this.#scene?.map.tileSize ?? 1);
    painter.fill({ ...view, x: 0, y: 0 }, theme.ground);
    this.#scene?.draw(painter);
  });

  constructor() {
    mountZoom(this, this.#canvas, "#dungeon-zoom-in", "#dungeon-zoom-out");
    onClick("#dungeon-fit", () => this.fit());
    this.#mountPointer();
    this.#canvas.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {{ view: Viewport }} state */
  update(state) {
    this.state = state;
    setText("#dungeon-zoom", `${Math.round(state.view.zoom * 100)}%`);
    this.#requestDraw();
  }

  /** @param {Dungeon | null} dungeon */
  show(dungeon) {
    this.#scene = dungeon && { map: dungeon.map, draw: sceneOf(dungeon) };
    this.#requestDraw();
  }

  fit() {
    // The dungeon can be ready before the canvas's first size is reported.
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const view = { ...this.state.view, ...(width > 0 && { width, height }) };
    if (this.#scene) this.update({ view: fit(view, areaOf(this.#scene.map)) });
  }

  #mountPointer() {
    const canvas = this.#canvas;
    /** @type {Map<number, Point>} */
    const pressed = new Map();
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      pressed.set(event.pointerId, pointOnCanvas(event, canvas));
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!pressed.has(event.pointerId)) return;
      const before = [...pressed.values()];
      const after = [...pressed.set(event.pointerId, pointOnCanvas(event, canvas)).values()];
      if (pressed.size > 1) pinch(this, before, after);
      else pan(this, before[0]).move(after[0], true);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      canvas.addEventListener(type, (event) => pressed.delete(event.pointerId));
    }
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const side = ARROWS[event.key];
    const steps = { "+": 1, "=": 1, "-": -1 }[event.key];
    if (side) panToward(this, side);
    else if (steps) zoom(this, steps);
    else if (keyName(event) === "F") this.fit();
    else return;
    event.preventDefault();
  }
}
