// What is written on a room's floor: its name, then as much as fits of its size, and the marks of the start and the goal.
import { formatSize } from "../base/format.js";
import { centre, sizeInTiles } from "../base/rect.js";
import { floorRect } from "./rooms.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Painter } from "./painter.js" */

const MIN_FLOOR_WIDTH = 34;
const MIN_FONT_SIZE = 10;
const MARK = { width: 50, height: 16 };
/** More than any floor shows; it bounds the cost of measuring a name. */
const MAX_NAME_LENGTH = 120;

/** @type {(painter: Painter, rooms: Room[], ends: { startRoom: string, goal?: string }, hasArt: (room: Room) => boolean) => void} */
export function drawLabels(painter, rooms, { startRoom, goal }, hasArt) {
  const size = Math.round(Math.min(18, Math.max(MIN_FONT_SIZE, 6 + painter.tile * 0.3)));
  const labels = rooms.map((room) => (hasArt(room) ? drawTag(painter, room) : drawName(painter, room, size)));

  painter.setFont(Math.max(MIN_FONT_SIZE, size - 3), 400);
  for (const [index, { x, bottom, spare }] of labels.entries()) {
    if (spare < size * 1.5) continue;
    const tiles = formatSize(sizeInTiles(rooms[index], painter.tileSize));
    painter.text(tiles, { x, y: bottom + size * 0.6 }, painter.theme.muted);
  }

  const [start, end] = [startRoom, goal].map((id) => labels[rooms.findIndex((room) => room.id === id)]);
  if (start) drawMark(painter, "START", start, painter.theme.success);
  if (end)
    drawMark(painter, "GOAL", end === start ? { ...end, top: end.top - MARK.height } : end, painter.theme.accent);
}

/** @typedef {{ x: number, top: number, bottom: number, spare: number }} Label `spare` is the floor left below it. */

/** @type {(painter: Painter, room: Room, maxSize: number) => Label} */
function drawName(painter, room, maxSize) {
  const floor = floorRect(painter, room);
  const { x, y } = centre(floor);
  const size = Math.min(maxSize, Math.max(MIN_FONT_SIZE, Math.floor(floor.width / 7)));
  const lineHeight = size * 1.15;
  const maxLines = Math.min(3, Math.floor(floor.height / lineHeight));
  if (floor.width < MIN_FLOOR_WIDTH || maxLines < 1) return { x, top: y, bottom: y, spare: 0 };

  painter.setFont(size, 600);
  const lines = wrap(painter, room.generated ? "hallway" : room.id, floor.width - 4, maxLines);
  const height = lines.length * lineHeight;
  const top = y - height / 2;
  const colour = room.generated ? painter.theme.muted : painter.theme.text;
  lines.forEach((line, index) => painter.text(line, { x, y: top + (index + 0.5) * lineHeight }, colour));
  return { x, top, bottom: top + height, spare: (floor.height - height) / 2 };
}

/** @type {(painter: Painter, room: Room) => Label} */
function drawTag(painter, room) {
  const floor = floorRect(painter, room);
  // Off the middle, where keys lie.
  const { x, y } = centre({ ...floor, height: floor.height / 2 });
  painter.setFont(11, 600);
  if (floor.width >= MIN_FLOOR_WIDTH)
    painter.tag(wrap(painter, room.id, floor.width, 1)[0], { x, y }, painter.theme.text);
  return { x, top: y - MARK.height / 2, bottom: y, spare: 0 };
}

/** @type {(painter: Painter, text: string, label: Label, colour: string) => void} */
function drawMark(painter, text, { x, top }, colour) {
  painter.setFont(10, 700);
  painter.pill(text, { ...MARK, x: x - MARK.width / 2, y: top - MARK.height - 4 }, colour);
}

/**
 * Breaks a name after its separators, and shortens any line that is still too wide.
 * @type {(painter: Painter, name: string, width: number, maxLines: number) => string[]}
 */
export function wrap(painter, name, width, maxLines) {
  if (name.length <= MAX_NAME_LENGTH && painter.measure(name) <= width) return [name];
  const [first, ...words] = name.slice(0, MAX_NAME_LENGTH).split(/(?<=[\s_-])/);
  const lines = [first];
  for (const word of words) {
    const joined = lines[lines.length - 1] + word;
    if (lines.length < maxLines && painter.measure(joined) > width) lines.push(word);
    else lines[lines.length - 1] = joined;
  }
  return lines.map((line) => shorten(painter, line, width));
}

/** @type {(painter: Painter, line: string, width: number) => string} */
function shorten(painter, line, width) {
  const full = painter.measure(line);
  if (full <= width) return line;
  const letters = [...line];
  let kept = Math.floor((letters.length * width) / full);
  const shortened = () => `${letters.slice(0, kept).join("")}…`;
  while (kept > 1 && painter.measure(shortened()) > width) kept--;
  return shortened();
}
