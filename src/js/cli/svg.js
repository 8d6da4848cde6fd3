// A level as a picture: the plan, and under it a numbered list of problems whose numbers are marked on the plan.
// It is drawn at 32 units a tile whatever the level's tile size, so that lines and text keep their proportions.

import { printable, tally } from "./report.js";

/** @import { Area, Diagnostic, Door, Level, Point, Room } from "../api.js" */

const TILE = 32;
const MARGIN = 48;
const LINE = 26;
const MAX_LISTED = 50;
const COLOURS = { error: "#cf1f45", warning: "#b36b00", ink: "#1d2636", muted: "#58647a", wall: "#56647f" };

/** @type {(level: Level, title: string) => string} */
export function toSvg(level, title) {
  const { bounds, tileSize, rooms, doors } = level;
  const scale = TILE / tileSize;
  /** @type {(point: Point) => Point} */
  const at = ({ x, y }) => ({ x: (x - bounds.x) * scale + MARGIN, y: (y - bounds.y) * scale + 2 * MARGIN });
  /** @type {(area: Area) => Area} */
  const box = (area) => ({ ...at(area), width: area.width * scale, height: area.height * scale });
  const boxes = new Map(rooms.map((room) => [room.id, box(areaOf(room))]));
  const boxOf = (/** @type {string} */ id) => /** @type {Area} */ (boxes.get(id));
  const problems = ["error", "warning"].flatMap((kind) => level.diagnostics.filter((one) => one.severity === kind));
  const listed = problems.slice(0, MAX_LISTED);
  const types = [...new Set(rooms.map(({ type }) => type))];

  const parts = [
    tag("title", {}, escape(title)),
    tag("rect", { width: "100%", height: "100%", fill: "#f3f5f9" }),
    text(title, { x: MARGIN, y: 46, "font-size": 24, "font-weight": 600 }),
    text(tally(problems), { x: MARGIN, y: 72, fill: COLOURS.muted }),
    // North to south, because a room's north wall covers the last two rows of the room above it.
    ...rooms
      .toSorted((a, b) => a.position.y - b.position.y)
      .map((room) => drawRoom(room, boxOf(room.id), 215 + 137 * types.indexOf(room.type))),
    ...doors.map((door) => drawDoor(door, box({ ...door.sprite, ...cornerOf(door.sprite) }))),
    ...rooms.map((room) => (room.generated ? "" : drawLabel(room, boxOf(room.id), room.id === level.startRoom))),
  ];

  // Warnings first, so that an error's outline lies over a warning's.
  for (const problem of problems.toReversed()) {
    const stroke = colourOf(problem);
    const outline = { fill: "none", stroke, "stroke-width": 4 };
    for (const id of problem.rooms) if (boxes.has(id)) parts.push(tag("rect", { ...boxOf(id), ...outline }));
    if (problem.area) parts.push(tag("rect", { ...box(problem.area), fill: stroke, opacity: 0.35 }));
    for (const door of problem.door === undefined ? [] : doors.filter(({ id }) => id === problem.door)) {
      parts.push(tag("circle", { cx: at(door).x, cy: at(door).y, r: TILE, ...outline }));
    }
  }

  const width = Math.ceil(Math.max(bounds.width * scale, 720) + 2 * MARGIN);
  let y = Math.ceil(bounds.height * scale) + 3 * MARGIN;
  const badges = new Map();
  for (const [index, problem] of listed.entries()) {
    for (const id of problem.rooms.filter((id) => boxes.has(id))) {
      const [room, taken] = [boxOf(id), badges.get(id) ?? 0];
      const across = Math.max(1, Math.floor((room.width - TILE) / LINE));
      const place = {
        x: room.x + TILE + (taken % across) * LINE,
        y: room.y + TILE + LINE * Math.floor(taken / across),
      };
      parts.push(drawBadge(index + 1, problem, place));
      badges.set(id, taken + 1);
    }
    parts.push(drawBadge(index + 1, problem, { x: MARGIN + 12, y: y - 6 }));
    for (const line of wrap(`${problem.message} [${problem.code}]`, Math.floor((width - 3 * MARGIN) / 9))) {
      parts.push(text(line, { x: MARGIN + 36, y }));
      y += LINE;
    }
    y += 8;
  }
  if (problems.length > listed.length) {
    parts.push(text(`And ${problems.length - listed.length} more: run doorwright check.`, { x: MARGIN, y }));
    y += LINE;
  }

  const frame = { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${y}`, width, height: y };
  const font = { "font-family": "Inter, Helvetica, Arial, sans-serif", "font-size": 16, fill: COLOURS.ink };
  return `${tag("svg", { ...frame, ...font }, `\n${parts.filter(Boolean).join("\n")}\n`)}\n`;
}

/** @type {(room: Room) => Area} */
const areaOf = ({ position, dimensions }) => ({ ...position, width: dimensions.widthPx, height: dimensions.heightPx });

/** @type {(sprite: Area) => Point} */
const cornerOf = ({ x, y, width, height }) => ({ x: x - width / 2, y: y - height / 2 });

/** @type {(problem: Diagnostic) => string} */
const colourOf = ({ severity }) => (severity === "error" ? COLOURS.error : COLOURS.warning);

/** @type {(room: Room, box: Area, hue: number) => string} */
function drawRoom({ generated }, box, hue) {
  const fill = generated ? "#e2e6ee" : `hsl(${hue % 360}, 55%, 92%)`;
  const walls = { stroke: COLOURS.wall, "stroke-width": 4 };
  return tag("rect", { ...box, fill, ...walls }) + tag("rect", { ...box, height: 2 * TILE, fill: "#b1bbce", ...walls });
}

/** @type {(door: Door, box: Area) => string} */
function drawDoor({ roomId, connectedRoom, locked }, box) {
  const tip = tag("title", {}, escape(`${roomId} to ${connectedRoom}${locked ? " (locked)" : ""}`));
  return tag("rect", { ...box, rx: 4, fill: locked ? "#9a7be0" : "#eaa94b", stroke: "#3c2f28" }, tip);
}

/** @type {(room: Room, box: Area, isStart: boolean) => string} */
function drawLabel({ id, type }, { x, y, width, height }, isStart) {
  /** @type {(words: string, size: number, down: number, fill: string) => string} */
  const line = (words, size, down, fill) => {
    const fitted = Math.min(size, Math.max(TILE, width - 2 * TILE) / (0.6 * printable(words).length));
    return text(words, { x: x + width / 2, y: y + height / 2 + down, "font-size": fitted, fill });
  };
  const note = [type, isStart && "start"].filter(Boolean).join(" · ");
  return tag("g", { "text-anchor": "middle" }, line(id, 24, 4, COLOURS.ink) + line(note, 16, 26, COLOURS.muted));
}

/** @type {(number: number, problem: Diagnostic, centre: Point) => string} */
const drawBadge = (number, problem, { x, y }) =>
  tag("circle", { cx: x, cy: y, r: 12, fill: colourOf(problem) }) +
  text(String(number), { x, y: y + 5, "text-anchor": "middle", "font-size": 14, fill: "#fff" });

/** @type {(words: string, columns: number) => string[]} */
const wrap = (words, columns) =>
  printable(words).match(new RegExp(`\\S.{0,${columns - 1}}(?=\\s|$)|\\S{${columns}}`, "gu")) ?? [];

/** @type {(words: string) => string} */
const escape = (words) => printable(words).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @type {(words: string, attributes: object) => string} */
const text = (words, attributes) => tag("text", attributes, escape(words));

/**
 * No attribute comes from the scenario's text, so none needs escaping.
 * @type {(name: string, attributes: object, markup?: string) => string}
 */
function tag(name, attributes, markup) {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : value}"`,
  );
  return `<${name}${written.join("")}${markup ? `>${markup}</${name}>` : "/>"}`;
}
