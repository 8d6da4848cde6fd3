// One check for every generator's output. It shares nothing with the library's own `validate`.

/** @typedef {{ x: number, y: number }} Tile */
/** @typedef {Tile & { width: number, height: number }} Rect */
/**
 * @typedef {object} Grid The common form, in tiles.
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array} open Row by row: 1 for floor and doors.
 * @property {Rect[]} rooms Floors, without their walls.
 * @property {Tile[]} doors Each tile once.
 */

/**
 * How many there are of each kind of fault.
 * @param {Grid} grid
 */
export function findFaults(grid) {
  const doors = grid.doors.map((door) => judgeDoor(grid, door));
  return {
    "overlapping rooms": overlappingRooms(grid),
    "unreachable rooms": unreachableRooms(grid),
    "blocked doors": doors.filter((verdict) => verdict === "blocked").length,
    "unframed doors": doors.filter((verdict) => verdict === "unframed").length,
    "floor on the edge": openEdgeTiles(grid),
  };
}

/** @type {(grid: Grid, x: number, y: number) => boolean} */
function isOpen({ width, height, open }, x, y) {
  return x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;
}

/** @type {(grid: Grid, room: Rect) => number[]} */
function tilesOf(grid, { x, y, width, height }) {
  return Array.from(
    { length: width * height },
    (_, at) => (y + Math.floor(at / width)) * grid.width + x + (at % width),
  );
}

/**
 * Counts the rooms that share floor with an earlier one.
 * @param {Grid} grid
 */
function overlappingRooms(grid) {
  const taken = new Uint8Array(grid.open.length);
  let count = 0;
  for (const room of grid.rooms) {
    const tiles = tilesOf(grid, room);
    if (tiles.some((tile) => taken[tile])) count++;
    for (const tile of tiles) taken[tile] = 1;
  }
  return count;
}

/**
 * Counts the rooms that no walk from the first one enters, without diagonal steps.
 * @param {Grid} grid
 */
function unreachableRooms(grid) {
  const reached = new Uint8Array(grid.open.length);
  /** @type {Tile[]} */
  const pending = grid.rooms.slice(0, 1);
  for (let tile; (tile = pending.pop());) {
    const { x, y } = tile;
    if (!isOpen(grid, x, y) || reached[y * grid.width + x]) continue;
    reached[y * grid.width + x] = 1;
    pending.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
  return grid.rooms.filter((room) => !tilesOf(grid, room).some((tile) => reached[tile])).length;
}

/**
 * A sound door can be walked straight through, and has a wall on either hand. It may open on a second door, as it
 * does where each room has a wall of its own.
 * @param {Grid} grid
 * @param {Tile} door
 */
function judgeDoor(grid, { x, y }) {
  const across = Number(isOpen(grid, x - 1, y)) + Number(isOpen(grid, x + 1, y));
  const down = Number(isOpen(grid, x, y - 1)) + Number(isOpen(grid, x, y + 1));
  if (!isOpen(grid, x, y) || Math.max(across, down) < 2) return "blocked";
  return Math.min(across, down) > 0 ? "unframed" : "sound";
}

/** @param {Grid} grid */
function openEdgeTiles({ width, height, open }) {
  const onEdge = (/** @type {number} */ at) =>
    at < width || at >= width * (height - 1) || at % width === 0 || at % width === width - 1;
  return open.reduce((count, tile, at) => (tile && onEdge(at) ? count + 1 : count), 0);
}
