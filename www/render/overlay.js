// What a gesture shows while it lasts.
import { toScreen } from "../base/viewport.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Painter } from "./painter.js" */

/**
 * In level pixels. Any overlay, even an empty one, hides the handles.
 * @typedef {object} Overlay
 * @property {Rect} [box] A selection box, or the room that a connection would lead to.
 * @property {[Point, Point]} [link] A connection that is being drawn.
 * @property {string} [caption] Written above the end of the link.
 * @property {[Point, Point][]} [guides] The walls that a room has snapped to.
 */

/** @type {(painter: Painter, overlay: Overlay) => void} */
export function drawOverlay(painter, { box, link, caption, guides = [] }) {
  const { accent, panel, selection, success } = painter.theme;
  /** @type {(line: [Point, Point], colour: string) => Point} */
  function drawLine([from, to], colour) {
    const ends = /** @type {[Point, Point]} */ ([toScreen(painter.view, from), toScreen(painter.view, to)]);
    painter.lines([ends], panel, 5);
    painter.lines([ends], colour, 2.5);
    for (const end of ends) painter.dot(end, 4, colour);
    return ends[1];
  }

  if (box) {
    painter.fill(painter.project(box), selection);
    painter.outline(painter.project(box), accent, 2, [6, 4]);
  }
  for (const guide of guides) drawLine(guide, success);
  if (!link) return;
  const { x, y } = drawLine(link, accent);
  if (!caption) return;
  painter.setFont(12, 600);
  const width = painter.measure(caption) + 18;
  painter.pill(caption, { x: x - width / 2, y: y - 36, width, height: 22 }, accent);
}
