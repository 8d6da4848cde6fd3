// Pans while a drag is held at the canvas's edge, so that it can reach what is out of sight.
import { distance, plus } from "../base/rect.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Viewer } from "../base/viewport.js" */

/** How far from the edge the panning begins, in CSS pixels. It is at full speed at the edge. */
const MARGIN = 24;
/** In CSS pixels a ms. */
const FULL_SPEED = 0.6;
/** In ms. A longer frame is a pause, after which the view should not jump. */
const LONGEST_FRAME = 50;

/**
 * Pans until the function that it returns is called.
 * @param {Viewer} viewer
 * @param {{ start: Point, at: Point }} drag `at` is kept up to date by the caller.
 * @param {() => void} onPan
 */
export function panAtEdges(viewer, drag, onPan) {
  let before = performance.now();
  let frame = requestAnimationFrame(function step() {
    frame = requestAnimationFrame(step);
    const elapsed = Math.min(performance.now() - before, LONGEST_FRAME);
    before = performance.now();
    const { view } = viewer.state;
    const { start, at } = drag;
    const pull = { x: pullOf(start.x, at.x, view.width), y: pullOf(start.y, at.y, view.height) };
    if (distance(pull) === 0) return;
    viewer.update({ view: { ...view, ...plus(view, pull, -FULL_SPEED * elapsed) } });
    onPan();
  });
  return () => cancelAnimationFrame(frame);
}

/**
 * From −1 to 1 along one axis. A drag that began in the margin pulls only if it goes nearer to the edge.
 * @type {(start: number, at: number, length: number) => number}
 */
function pullOf(start, at, length) {
  const before = Math.max(0, Math.min(start, MARGIN) - at);
  const after = Math.max(0, at - Math.max(start, length - MARGIN));
  return Math.max(-1, Math.min(1, (after - before) / MARGIN));
}
