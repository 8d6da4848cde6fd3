// The mapping between level pixels and the canvas's CSS pixels. A viewport is a value: nothing here changes one.
import { centre, contains } from "./rect.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Rect, Size } from "./rect.js" */
/** @typedef {Rect & { zoom: number }} Viewport The canvas's size, and at `x`, `y` where the level's origin is on it. */
/** @typedef {{ state: { view: Viewport }, update(changes: { view: Viewport }): void }} Viewer Whatever holds one. */

const MIN_ZOOM = 0.005;
const MAX_ZOOM = 8;
const MAX_FIT_ZOOM = 1.5;
const FIT_MARGIN = 48;

/** @type {(view: Viewport, point: Point) => Point} */
export const toScreen = (view, { x, y }) => ({ x: x * view.zoom + view.x, y: y * view.zoom + view.y });

/** @type {(view: Viewport, point: Point) => Point} */
export const toLevel = (view, { x, y }) => ({ x: (x - view.x) / view.zoom, y: (y - view.y) / view.zoom });

/** @type {(view: Viewport, rect: Rect) => Rect} */
export function rectToScreen({ x, y, zoom }, rect) {
  return { x: rect.x * zoom + x, y: rect.y * zoom + y, width: rect.width * zoom, height: rect.height * zoom };
}

/** @type {(view: Viewport) => Rect} */
export const visibleRect = (view) => ({
  ...toLevel(view, { x: 0, y: 0 }),
  width: view.width / view.zoom,
  height: view.height / view.zoom,
});

/**
 * Pans until `point` of the level is at `screen`.
 * @type {(view: Viewport, point: Point, screen: Point) => Viewport}
 */
export const panTo = (view, point, screen) => ({
  ...view,
  x: screen.x - point.x * view.zoom,
  y: screen.y - point.y * view.zoom,
});

/**
 * Zooms by `factor`, keeping still whatever is at `screen`.
 * @type {(view: Viewport, factor: number, screen?: Point) => Viewport}
 */
export function zoomBy(view, factor, screen = middle(view)) {
  const zoom = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, view.zoom * factor));
  return panTo({ ...view, zoom }, toLevel(view, screen), screen);
}

/** @type {(view: Viewport, rect: Rect, mostMargin?: number) => Viewport} */
export function fit(view, rect, mostMargin = Infinity) {
  const margin = Math.min(FIT_MARGIN, mostMargin);
  const snug = Math.min((view.width - 2 * margin) / rect.width, (view.height - 2 * margin) / rect.height);
  const zoom = Math.min(MAX_FIT_ZOOM, Math.max(MIN_ZOOM, snug));
  return panTo({ ...view, zoom }, centre(rect), middle(view));
}

/**
 * Pans to `rect` if its centre is out of sight.
 * @type {(view: Viewport, rect: Rect) => Viewport}
 */
export const reveal = (view, rect) =>
  contains(visibleRect(view), centre(rect)) ? view : panTo(view, centre(rect), middle(view));

/** @type {(view: Viewport, size: Size) => Viewport} */
export const resize = (view, size) => panTo({ ...view, ...size }, toLevel(view, middle(view)), middle(size));

/** @type {(size: Size) => Point} */
export const middle = ({ width, height }) => ({ x: width / 2, y: height / 2 });

/** @returns {Viewer} One that holds nothing else. */
export function ownView() {
  /** @type {Viewer} */
  const viewer = {
    state: { view: { x: 0, y: 0, zoom: 1, width: 1, height: 1 } },
    update: ({ view }) => void (viewer.state = { view }),
  };
  return viewer;
}
