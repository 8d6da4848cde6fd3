// Where the rooms and edges of a graph are drawn. A config holds no such places, so the graph hangs as a tree from its
// start, as a player would find it breadth first, and the edges that close loops are bowed to keep them off the rooms between their ends.
import { distance, minus, plus } from "../base/rect.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Graph } from "../draft/config.js" */

/**
 * @typedef {object} GraphLayout
 * @property {Map<string, Rect>} boxes By room.
 * @property {Point[][]} paths By edge, from the middle of one room to the other's. Empty if it names no room.
 */

const BOX = { width: 76, height: 40 };
const PITCH = { x: 88, y: 84 };
const BOW = 0.22;
const BOW_STEPS = 12;

/** @type {(graph: Graph) => GraphLayout} */
export function layOutGraph({ rooms, edges }) {
  const nodes = new Map(
    rooms.map(({ id }) => [id, { id, exits: /** @type {number[]} */ ([]), depth: -1, left: 0, leaves: 0 }]),
  );
  const ends = edges.map(({ from, to }) => [nodes.get(from), nodes.get(to)].flatMap((node) => node ?? []));
  ends.forEach(
    (pair, at) => pair.length === 2 && pair.slice(0, edges[at].oneWay ? 1 : 2).forEach((node) => node.exits.push(at)),
  );

  const inTree = new Set();
  let left = 0;
  for (const root of nodes.values()) {
    if (root.depth >= 0) continue;
    Object.assign(root, { depth: 0, left });
    const children = new Map([[root, /** @type {(typeof root)[]} */ ([])]]);
    for (const [node, below] of children) {
      for (const edge of node.exits) {
        const child = ends[edge].find(({ depth }) => depth < 0);
        if (!child) continue;
        child.depth = node.depth + 1;
        below.push(child);
        children.set(child, []);
        inTree.add(edge);
      }
    }
    for (const [node, below] of [...children].reverse())
      node.leaves = below.reduce((sum, it) => sum + it.leaves, 0) || 1;
    for (const [node, below] of children) below.reduce((at, child) => (child.left = at) + child.leaves, node.left);
    left += root.leaves;
  }

  /** @param {{ left: number, leaves: number, depth: number }} node */
  const middleOf = ({ left, leaves, depth }) => ({ x: (left + leaves / 2) * PITCH.x, y: depth * PITCH.y });
  const corner = { x: BOX.width / 2, y: BOX.height / 2 };
  return {
    boxes: new Map([...nodes].map(([id, node]) => [id, { ...minus(middleOf(node), corner), ...BOX }])),
    paths: ends.map((pair, at) =>
      pair.length < 2 ? [] : pathBetween(middleOf(pair[0]), middleOf(pair[1]), inTree.has(at) ? 0 : BOW),
    ),
  };
}

/** @type {(from: Point, to: Point, bow: number) => Point[]} With a point half way. */
function pathBetween(from, to, bow) {
  const [way, steps] = [minus(to, from), bow ? BOW_STEPS : 2];
  const aside = { x: -way.y, y: way.x };
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = step / steps;
    return plus(plus(from, way, along), aside, 4 * bow * along * (1 - along));
  });
}

/** @type {(path: Point[], point: Point) => number} */
export function distanceToPath(path, point) {
  const gaps = path.slice(1).map((to, at) => {
    const [way, offset] = [minus(to, path[at]), minus(point, path[at])];
    const along = (way.x * offset.x + way.y * offset.y) / (distance(way) ** 2 || 1);
    return distance(point, plus(path[at], way, Math.min(1, Math.max(0, along))));
  });
  return Math.min(...gaps);
}
