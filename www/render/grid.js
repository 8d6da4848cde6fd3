import { GRID_UNIT } from "../../src/js/index.js";

/** @import { Rect, Size } from "../base/rect.js" */
/** @import { Painter } from "./painter.js" */

const TILE = { width: 1, height: 1 };

/** Lines closer than this, in CSS pixels, are only noise. */
const MIN_SPACING = 12;

/**
 * Draws the tile and unit grids over `area` of the screen.
 * @type {(painter: Painter, area: Rect) => void}
 */
export function drawGrid(painter, area) {
  drawTileGrid(painter, area);
  drawLines(painter, area, GRID_UNIT, painter.theme.unitLine);
}

/** @type {(painter: Painter, area: Rect) => void} */
export function drawTileGrid(painter, area) {
  drawLines(painter, area, TILE, painter.theme.tileLine);
}

/** @type {(painter: Painter, area: Rect, cell: Size, colour: string) => void} */
function drawLines(painter, area, cell, colour) {
  const stepX = cell.width * painter.tile;
  const stepY = cell.height * painter.tile;
  if (stepY < MIN_SPACING) return;
  const { x, y, width, height } = painter.crop(area);
  if (width <= 0 || height <= 0) return;
  for (let line = firstLine(x, painter.view.x, stepX); line < x + width - 1; line += stepX) {
    painter.fill({ x: line, y, width: painter.hairline, height }, colour);
  }
  for (let line = firstLine(y, painter.view.y, stepY); line < y + height - 1; line += stepY) {
    painter.fill({ x, y: line, width, height: painter.hairline }, colour);
  }
}

/** @type {(from: number, origin: number, step: number) => number} */
const firstLine = (from, origin, step) => origin + Math.ceil((from - origin) / step) * step;
