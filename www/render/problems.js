// Marks what the library reports. Every mark has a shape or words of its own, so none depends on its colour.
import { formatOffset } from "../base/format.js";
import { centre, inset, intersects, spriteRect, union } from "../base/rect.js";

/** @import { Diagnostic, Door } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { State } from "../store/state.js" */
/** @import { Painter } from "./painter.js" */
/** @typedef {{ text: string, about: Rect }} Caption */

const CAPTION_HEIGHT = 20;
const CAPTION_GAP = 7;
/** More captions than this hide the level; the problems panel has the rest. */
const MAX_CAPTIONS = 40;

/** @type {(painter: Painter, state: State) => void} */
export function drawProblems(painter, state) {
  const { doors, diagnostics } = state.report;
  const pairs = doorRects(doors, diagnostics);
  /** @type {Caption[]} */
  const captions = [];
  for (const { area } of diagnostics) {
    if (area && painter.sees(area)) drawOverlap(painter, painter.project(area));
  }
  for (const { door, delta } of diagnostics) {
    const [a, b] = pairs.get(door) ?? [];
    if (!delta || !a || !b || !painter.sees(union(a, b))) continue;
    const about = drawMiss(painter, painter.project(a), painter.project(b));
    captions.push({ text: formatOffset(delta), about });
  }
  drawCaptions(painter, captions.slice(0, MAX_CAPTIONS));
}

/**
 * The sprites of the doors that the diagnostics name, by the doors' id.
 * @type {(doors: Door[], diagnostics: Diagnostic[]) => Map<Diagnostic["door"], Rect[]>}
 */
function doorRects(doors, diagnostics) {
  const pairs = new Map(diagnostics.map(({ door }) => [door, /** @type {Rect[]} */ ([])]));
  for (const { id, sprite } of doors) pairs.get(id)?.push(spriteRect(sprite));
  return pairs;
}

/** @type {(painter: Painter, area: Rect) => void} */
function drawOverlap(painter, area) {
  painter.hatch(area, painter.theme.error);
  painter.outline(area, painter.theme.error, 2);
}

/**
 * Rings two doors that should meet and joins them. Returns the area that it marked.
 * @type {(painter: Painter, a: Rect, b: Rect) => Rect}
 */
function drawMiss(painter, a, b) {
  const { error, panel } = painter.theme;
  for (const door of [a, b]) {
    painter.outline(inset(door, -4), panel, 4);
    painter.outline(inset(door, -3), error, 2);
  }
  painter.lines([[centre(a), centre(b)]], panel, 5);
  painter.lines([[centre(a), centre(b)]], error, 2, [6, 3]);
  for (const door of [a, b]) {
    painter.dot(centre(door), 4.5, panel);
    painter.dot(centre(door), 3, error);
  }
  return union(a, b);
}

/** @type {(painter: Painter, captions: Caption[]) => void} */
function drawCaptions(painter, captions) {
  painter.setFont(12, 600);
  /** @type {Rect[]} */
  const placed = [];
  for (const { text, about } of captions) {
    const width = painter.measure(text) + 18;
    const { x, y } = centre(about);
    // On the line where the doors leave room for it, and otherwise above them.
    const fits = about.width > width + 2 * painter.tile + 30 || about.height > CAPTION_HEIGHT + 4 * painter.tile + 30;
    const top = fits ? y - CAPTION_HEIGHT / 2 : about.y - CAPTION_HEIGHT - CAPTION_GAP;
    const plate = { x: x - width / 2, y: top, width, height: CAPTION_HEIGHT };
    while (placed.some((other) => intersects(other, plate))) plate.y -= CAPTION_HEIGHT + 2;
    placed.push(plate);
    painter.pill(text, plate, painter.theme.error);
  }
}
