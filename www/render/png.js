// Pictures that are drawn once: a whole map as a file, and thumbnails.
import { centre, inset } from "../base/rect.js";
import { middle, panTo } from "../base/viewport.js";
import { create } from "../dom/index.js";
import { Painter } from "./painter.js";
import { readTheme } from "./theme.js";

/** @import { Rect } from "../base/rect.js" */
/** @typedef {{ area: Rect, tileSize: number, draw: (painter: Painter) => void }} Scene `area` is in level pixels. */

/** Tablets refuse a larger canvas, so a larger level is scaled down. */
const MAX_SIDE = 4096;

/** @type {(canvas: HTMLCanvasElement, scene: Scene) => HTMLCanvasElement} As large as fits, in the middle. */
export function drawWhole(canvas, { area, tileSize, draw }) {
  const size = { width: canvas.width, height: canvas.height };
  const zoom = Math.min(size.width / area.width, size.height / area.height);
  const view = panTo({ x: 0, y: 0, zoom, ...size }, centre(area), middle(size));
  draw(new Painter(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), readTheme(), view, tileSize));
  return canvas;
}

/** @type {(scene: Scene) => Promise<Blob>} */
export async function renderPng(scene) {
  const area = inset(scene.area, -2 * scene.tileSize);
  const zoom = Math.min(1, MAX_SIDE / Math.max(area.width, area.height));
  const canvas = create("canvas", { width: Math.ceil(area.width * zoom), height: Math.ceil(area.height * zoom) });
  /** @param {Painter} painter */
  function draw(painter) {
    painter.clear();
    scene.draw(painter);
  }
  drawWhole(canvas, { ...scene, area, draw });
  const blob = await new Promise((done) => canvas.toBlob(done, "image/png"));
  if (!blob) throw new Error("The browser could not make the picture.");
  return blob;
}
