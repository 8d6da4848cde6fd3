// Seeded scenarios to time: floor plans, which have a layout, and careless trees, which mostly do not.

/** @typedef {"north" | "south" | "east" | "west"} Side */
/** @typedef {{ width: number, height: number }} Size A footprint, in grid units. */
/** @typedef {Size & { x: number, y: number }} Rect */
/** @typedef {(end: number) => number} Dice Gives a whole number below `end`. */
/** @typedef {[from: number, side: Side, to: number]} Link */

/** @type {Side[]} */
const SIDES = ["north", "south", "east", "west"];
/** @type {Record<Side, Side>} */
const OPPOSITE = { north: "south", south: "north", east: "west", west: "east" };

/**
 * Each room is built against an earlier one and linked to it, and to half of the others that it touches.
 * @param {number} count
 * @param {number} seed
 */
export function grownPlan(count, seed) {
  const below = dice(seed);
  /** @type {Rect[]} */
  const rects = [];
  /** @type {Link[]} */
  const links = [];
  /** @type {Map<string, number>} */
  const owners = new Map();
  while (rects.length < count) {
    const [parent, size] = [below(rects.length), anySize(below)];
    const rect = rects.length ? beside(rects[parent], SIDES[below(4)], size, below) : { x: 0, y: 0, ...size };
    if (cells(rect).some((cell) => owners.has(cell))) continue;
    for (const side of SIDES) {
      for (const other of new Set(cells(strip(rect, side)).map((cell) => owners.get(cell)))) {
        if (other !== undefined && (other === parent || below(2))) links.push([rects.length, side, other]);
      }
    }
    for (const cell of cells(rect)) owners.set(cell, rects.length);
    rects.push(rect);
  }
  return scenario(rects, links, (room, side) => rects[room][side === "north" || side === "south" ? "x" : "y"]);
}

/**
 * Each room hangs off any wall of any earlier room.
 * @param {number} count
 * @param {number} seed
 */
export function carelessTree(count, seed) {
  const below = dice(seed);
  const sizes = Array.from({ length: count }, () => anySize(below));
  /** @type {Link[]} */
  const links = sizes.slice(1).map((_, at) => [below(at + 1), SIDES[below(4)], at + 1]);
  return scenario(sizes, links, (room) => room);
}

/**
 * @param {Size[]} sizes
 * @param {Link[]} links
 * @param {(room: number, side: Side) => number} rank Orders the rooms along a wall.
 */
function scenario(sizes, links, rank) {
  /** @type {Record<Side, number[]>[]} */
  const walls = sizes.map(() => ({ north: [], south: [], east: [], west: [] }));
  for (const [from, side, to] of links) {
    walls[from][side].push(to);
    walls[to][OPPOSITE[side]].push(from);
  }
  const rooms = sizes.map(({ width, height }, at) => {
    const lists = SIDES.filter((side) => walls[at][side].length).map((side) => [
      side,
      walls[at][side].sort((a, b) => rank(a, side) - rank(b, side)).map((room) => `r${room}`),
    ]);
    const dimensions = { width: 5 * width, height: 4 * height + 2 };
    return [`r${at}`, { dimensions, connections: Object.fromEntries(lists) }];
  });
  return { startRoom: "r0", rooms: Object.fromEntries(rooms) };
}

/**
 * A linear congruential generator, read from its high bits.
 * @param {number} seed
 * @returns {Dice}
 */
function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return (end) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * end);
  };
}

/** @param {Dice} below */
function anySize(below) {
  return { width: 1 + below(4), height: 1 + below(3) };
}

/**
 * A room of this size, anywhere against one wall of `rect`.
 * @param {Rect} rect
 * @param {Side} side
 * @param {Size} size
 * @param {Dice} below
 * @returns {Rect}
 */
function beside(rect, side, { width, height }, below) {
  const x = rect.x - width + 1 + below(rect.width + width - 1);
  const y = rect.y - height + 1 + below(rect.height + height - 1);
  const against = {
    north: { y: rect.y - height },
    south: { y: rect.y + rect.height },
    east: { x: rect.x + rect.width },
    west: { x: rect.x - width },
  };
  return { x, y, width, height, ...against[side] };
}

/**
 * The grid units just beyond one wall.
 * @param {Rect} rect
 * @param {Side} side
 * @returns {Rect}
 */
function strip(rect, side) {
  const beyond = {
    north: { y: rect.y - 1, height: 1 },
    south: { y: rect.y + rect.height, height: 1 },
    east: { x: rect.x + rect.width, width: 1 },
    west: { x: rect.x - 1, width: 1 },
  };
  return { ...rect, ...beyond[side] };
}

/** @param {Rect} rect */
function cells({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, at) => `${x + (at % width)},${y + Math.floor(at / width)}`);
}
