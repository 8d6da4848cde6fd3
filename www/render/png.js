// The whole level as a picture, without the selection.
import { boundsOf, inset } from "../base/rect.js";
import { create } from "../dom/index.js";
import { NO_SELECTION } from "../store/state.js";
import { Painter } from "./painter.js";
import { drawScene } from "./scene.js";
import { readTheme } from "./theme.js";

/** @import { State } from "../store/state.js" */

/** Tablets refuse a larger canvas, so a larger level is scaled down. */
const MAX_SIDE = 4096;

/** @type {(state: State) => Promise<Blob>} */
export async function renderPng(state) {
  const { rooms, tileSize } = state.draft;
  if (rooms.length === 0) throw new Error("There is nothing to draw. Add a room first.");
  const area = inset(boundsOf(rooms), -2 * tileSize);
  const zoom = Math.min(1, MAX_SIDE / Math.max(area.width, area.height));
  const size = { width: Math.ceil(area.width * zoom), height: Math.ceil(area.height * zoom) };
  const view = { x: -area.x * zoom, y: -area.y * zoom, zoom, ...size };

  const canvas = create("canvas", size);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const painter = new Painter(context, readTheme(), view, tileSize);
  drawScene(painter, { ...state, view, ...NO_SELECTION, overlay: null });

  const blob = await new Promise((done) => canvas.toBlob(done, "image/png"));
  if (!blob) throw new Error("The browser could not make the picture.");
  return blob;
}
