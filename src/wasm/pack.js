// The JavaScript half of pack.rs.

const SIDES = ["north", "south", "east", "west"];

// What is being read. These are not arguments because the readers, made once, are then compiled once.
/** @type {ArrayLike<number>} */
let numbers = [];
/** @type {string[]} */
let names = [];
/** @type {object[]} The last comes first. */
let others = [];
let at = 0;

const next = () => numbers[at++];
const flag = () => next() === 1;
const name = () => names[next()];
const tile = () => ({ x: next(), y: next() });
const rect = () => ({ x: next(), y: next(), width: next(), height: next() });

/** @type {<T>(read: () => T) => T[]} */
function list(read) {
  const items = new Array(next());
  for (let index = 0; index < items.length; index++) items[index] = read();
  return items;
}

function door() {
  /** @type {Record<string, unknown>} */
  const record = {
    id: next(),
    roomId: name(),
    connectedRoom: name(),
    direction: SIDES[next()],
    x: next(),
    y: next(),
    locked: flag(),
    lockType: flag() ? name() : null,
    requires: flag() ? (flag() ? list(name) : list(name)[0]) : null,
    sprite: { key: name(), x: next(), y: next(), width: next(), height: next(), flipX: flag(), depth: next() },
  };
  if (flag()) {
    record.tile = tile();
    record.edge = next();
  }
  return record;
}

function room() {
  if (!flag()) return others.pop();
  return {
    id: name(),
    type: flag() ? name() : null,
    generated: flag(),
    position: { x: next(), y: next() },
    dimensions: { widthPx: next(), heightPx: next() },
    connections: connections(),
  };
}

function connections() {
  /** @type {Record<string, string[]>} */
  const sides = {};
  if (flag()) sides.north = list(name);
  if (flag()) sides.south = list(name);
  if (flag()) sides.east = list(name);
  if (flag()) sides.west = list(name);
  return sides;
}

const dungeonRoom = () => ({ id: name(), x: next(), y: next(), width: next(), height: next() });
const corridor = () => ({ edge: next(), rects: list(rect) });
const edge = () => ({ from: name(), to: name(), at: flag() ? tile() : null });

const LISTS = {
  placement: () => ({ doors: list(door) }),
  level: () => ({ doors: list(door), rooms: list(room) }),
  dungeon: () => ({ doors: list(door), rooms: list(dungeonRoom), corridors: list(corridor), edges: list(edge) }),
};

/**
 * Sets the lists of a result that was converted without them.
 * @param {object} result
 * @param {keyof LISTS} kind
 * @param {Float64Array} packed
 * @param {string} text All the names, end to end.
 * @param {Uint32Array} ends Where each name ends in `text`.
 * @param {object[]} unpacked
 */
export function unpack(result, kind, packed, text, ends, unpacked) {
  [numbers, names, others, at] = [packed, [], unpacked.reverse(), 0];
  for (let index = 0; index < ends.length; index++) names.push(text.slice(index && ends[index - 1], ends[index]));
  Object.assign(result, LISTS[kind]());
  [numbers, names] = [[], []];
}
