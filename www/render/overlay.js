// What a gesture shows while it lasts.
import { toScreen } from "../base/viewport.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Overlay } from "../store/state.js" */
/** @import { Painter } from "./painter.js" */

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
