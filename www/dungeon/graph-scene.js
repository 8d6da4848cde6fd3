// Draws a graph: rooms with their tags and keys, and edges with their rules.
import { requiredIds } from "../base/locks.js";
import { centre, inset, minus, plus, distance, spanning, union } from "../base/rect.js";
import { toScreen } from "../base/viewport.js";
import { PADLOCK } from "../render/doors.js";
import { drawKey } from "../render/keys.js";
import { wrap } from "../render/labels.js";
import { keyColours } from "./overlays.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Graph, GraphEdge, GraphRoom } from "../draft/config.js" */
/** @import { Painter } from "../render/painter.js" */
/** @import { Scene } from "../render/png.js" */
/** @import { DungeonState } from "../store/dungeon.js" */
/** @import { GraphLayout } from "./graph-layout.js" */

/** Below this zoom, no name would fit its room. */
const MIN_NAMED_ZOOM = 0.3;
/** In CSS pixels. */
const BARB = 7;

/** @type {(graph: Graph, layout: GraphLayout, shown: () => DungeonState & { link?: [Point, Point] }) => Scene | null} */
export function graphScene({ rooms, edges, goal }, { boxes, paths }, shown) {
  if (rooms.length === 0) return null;
  const colourOfKey = keyColours(rooms.flatMap(({ keys }) => keys));
  const spans = paths.map((path) => path.map((point) => spanning(point, point)));

  /** @param {Painter} painter */
  function draw(painter) {
    const { selection, selectedEdge, report, link } = shown();
    const { theme, view } = painter;
    const atFault = new Set(report.diagnostics.flatMap((it) => (it.severity === "error" ? it.rooms : [])));
    for (const [at, edge] of edges.entries()) {
      if (paths[at].length === 0 || !painter.sees(inset(spans[at].reduce(union), -1))) continue;
      drawEdge(painter, edge, paths[at], at === selectedEdge, colourOfKey);
    }
    if (link) painter.lines([[toScreen(view, link[0]), toScreen(view, link[1])]], theme.accent, 2, [5, 4]);
    for (const [at, room] of rooms.entries()) {
      const area = boxes.get(room.id);
      if (!area || !painter.sees(area)) continue;
      const box = painter.project(area);
      const isSelected = selection.includes(room.id);
      const role = at === 0 ? theme.success : room.id === goal ? theme.doorLocked : undefined;
      painter.fill(box, theme.panel);
      if (isSelected) painter.fill(box, theme.selection);
      const border = isSelected ? theme.accent : atFault.has(room.id) ? theme.error : role;
      painter.outline(box, border ?? theme.wall, border ? 2.5 : 1);
      if (view.zoom >= MIN_NAMED_ZOOM)
        drawText(painter, room, box, at === 0 ? "start" : room.id === goal ? "goal" : "");
      for (const [nth, id] of room.keys.entries()) {
        drawKey(painter, { x: box.x + box.width - 11 * nth, y: box.y }, colourOfKey(id), Math.min(8, 14 * view.zoom));
      }
      if (room.locked) painter.badge(PADLOCK, box, 8, theme.panel, theme.muted);
    }
  }
  return { area: [...boxes.values(), ...spans.flat()].reduce(union), tileSize: 1, draw };
}

/** @type {(painter: Painter, room: GraphRoom, box: Rect, role: string) => void} */
function drawText(painter, { id, tags, template }, box, role) {
  const size = Math.max(9, Math.min(14, 12 * painter.view.zoom));
  const { x, y } = centre(box);
  const about = [...new Set([role, ...tags, ...template])].filter(Boolean).join(", ");
  const hasSpace = box.height > 2 * size;
  painter.setFont(size, 600);
  painter.text(
    wrap(painter, id, box.width - 4, 1)[0],
    { x, y: about && hasSpace ? y - size / 2 : y },
    painter.theme.text,
  );
  painter.setFont(size - 1, 400);
  if (about && hasSpace)
    painter.text(wrap(painter, about, box.width - 4, 1)[0], { x, y: y + size * 0.6 }, painter.theme.muted);
}

/** @type {(painter: Painter, edge: GraphEdge, path: Point[], isSelected: boolean, colourOfKey: (id?: string) => string) => void} */
function drawEdge(painter, edge, path, isSelected, colourOfKey) {
  const { theme, view } = painter;
  const points = path.map((point) => toScreen(view, point));
  const colour = isSelected ? theme.accent : theme.muted;
  painter.lines(
    points.slice(1).map((to, at) => [points[at], to]),
    colour,
    isSelected ? 4 : 1.5,
    edge.secret ? [4, 4] : [],
  );
  const half = (points.length - 1) / 2;
  const way = minus(points[half + 1], points[half - 1]);
  const ahead = plus({ x: 0, y: 0 }, way, BARB / (distance(way) || 1));
  if (edge.oneWay) {
    const tip = plus(points[half], ahead, edge.locked ? 2.2 : 0.5);
    const barb = (/** @type {number} */ side) => plus(minus(tip, ahead), { x: -ahead.y, y: ahead.x }, side);
    painter.lines(
      [-0.8, 0.8].map((side) => [barb(side), tip]),
      colour,
      2.5,
    );
  }
  const radius = Math.min(9, 15 * view.zoom);
  if (edge.locked) painter.badge(PADLOCK, points[half], radius, theme.panel, colourOfKey(requiredIds(edge)[0]));
}
