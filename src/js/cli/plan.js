// The floor plan of a level or a dungeon, in SVG. Whatever the size of the world's tiles, one is TILE wide here.

import { escape, tag, text } from "./markup.js";
import { printable } from "./report.js";

/** @import { Area, Door, Dungeon, Level, Point, TileMap } from "../api.js" */

/**
 * @typedef {object} Plan
 * @property {string[]} parts Its elements, from the back.
 * @property {Area} frame Where it lies in the picture.
 * @property {Map<string, Area>} boxes Where each room lies in the picture.
 * @property {(area: Area) => Area} box From the world's pixels to the picture's.
 */

export const TILE = 32;
export const COLOURS = { error: "#cf1f45", warning: "#b36b00", ink: "#1d2636", muted: "#58647a", wall: "#56647f" };
const HALLWAY = "#e2e6ee";
const [FLOOR, WALL, DOORWAY] = [1, 2, 3];

/** @type {(level: Level, corner: Point) => Plan} */
export function levelPlan({ bounds, tileSize, rooms, doors, startRoom }, corner) {
  const box = projection(bounds, tileSize, corner);
  const placed = rooms.map((room) => {
    const { widthPx: width, heightPx: height } = room.dimensions;
    return { ...room, area: box({ ...room.position, width, height }) };
  });
  const fills = new Map([...new Set(rooms.map(({ type }) => type))].map((type, index) => [type, tint(index)]));
  const parts = [
    // North to south, because a room's north wall covers the last two rows of the room above it.
    ...placed
      .toSorted((a, b) => a.area.y - b.area.y)
      .map(({ area, generated, type }) => drawRoom(area, generated ? HALLWAY : fills.get(type))),
    ...doors.map((door) => drawDoor(door, box({ ...door.sprite, ...cornerOf(door.sprite) }))),
    ...placed
      .filter(({ generated }) => !generated)
      .map(({ id, type, area }) => drawLabel(id, [type, id === startRoom && "start"], area)),
  ];
  return { parts, frame: box(bounds), boxes: new Map(placed.map(({ id, area }) => [id, area])), box };
}

/** @type {(dungeon: Dungeon, corner: Point) => Plan} */
export function dungeonPlan({ map, rooms, doors }, corner) {
  const { origin, tileSize } = map;
  const box = projection(origin, tileSize, corner);
  /** @type {(tiles: Area) => Area} */
  const boxOfTiles = ({ x, y, width, height }) => ({
    x: corner.x + x * TILE,
    y: corner.y + y * TILE,
    width: width * TILE,
    height: height * TILE,
  });
  const transform = `translate(${corner.x} ${corner.y}) scale(${TILE})`;
  const parts = [
    tag("path", { d: outline(map, [WALL]), fill: COLOURS.wall, transform, "shape-rendering": "crispEdges" }),
    tag("path", { d: outline(map, [FLOOR, DOORWAY]), fill: HALLWAY, transform, "shape-rendering": "crispEdges" }),
    ...rooms.map((room) => tag("rect", { ...boxOfTiles(room), fill: tint(0) })),
    ...doors.map((door) => drawDoor(door, boxOfTiles({ ...door.tile, width: 1, height: 1 }))),
    ...rooms.map((room, index) => drawLabel(room.id, [index === 0 && "start"], boxOfTiles(room))),
  ];
  const boxes = new Map(rooms.map((room) => [room.id, boxOfTiles(room)]));
  return { parts, frame: boxOfTiles({ ...map, x: 0, y: 0 }), boxes, box };
}

/** @type {(origin: Point, tileSize: number, corner: Point) => Plan["box"]} */
function projection(origin, tileSize, corner) {
  const scale = TILE / tileSize;
  return ({ x, y, width, height }) => ({
    x: (x - origin.x) * scale + corner.x,
    y: (y - origin.y) * scale + corner.y,
    width: width * scale,
    height: height * scale,
  });
}

/**
 * A path round the tiles of these kinds, as one rectangle for each run of them in a row.
 * @type {(map: TileMap, kinds: number[]) => string}
 */
function outline({ width, height, tiles }, kinds) {
  const runs = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && kinds.includes(tiles[y * width + x])) x++;
      if (x > start) runs.push(`M${start} ${y}H${x}v1H${start}z`);
    }
  }
  return runs.join("");
}

/** @type {(index: number) => string} */
const tint = (index) => `hsl(${(215 + 137 * index) % 360}, 55%, 92%)`;

/** @type {(sprite: Area) => Point} */
const cornerOf = ({ x, y, width, height }) => ({ x: x - width / 2, y: y - height / 2 });

/** @type {(box: Area, fill?: string) => string} */
function drawRoom(box, fill) {
  const walls = { stroke: COLOURS.wall, "stroke-width": 4 };
  return tag("rect", { ...box, fill, ...walls }) + tag("rect", { ...box, height: 2 * TILE, fill: "#b1bbce", ...walls });
}

/** @type {(door: Door, box: Area) => string} */
function drawDoor({ roomId, connectedRoom, locked }, box) {
  const tip = tag("title", {}, escape(`${roomId} to ${connectedRoom}${locked ? " (locked)" : ""}`));
  return tag("rect", { ...box, rx: 4, fill: locked ? "#9a7be0" : "#eaa94b", stroke: "#3c2f28" }, tip);
}

/** @type {(id: string, notes: unknown[], box: Area) => string} */
function drawLabel(id, notes, { x, y, width, height }) {
  /** @type {(words: string, size: number, down: number, fill: string) => string} */
  const line = (words, size, down, fill) => {
    const fitted = Math.min(size, Math.max(TILE, width - 2 * TILE) / (0.6 * printable(words).length));
    return text(words, { x: x + width / 2, y: y + height / 2 + down, "font-size": fitted, fill });
  };
  const note = notes.filter(Boolean).join(" · ");
  return tag("g", { "text-anchor": "middle" }, line(id, 24, 4, COLOURS.ink) + line(note, 16, 26, COLOURS.muted));
}
