// `npm run bench`: times the shipped wasm in Node.

import { generate, placeDoors } from "../src/js/node.js";
import { medianMs, printRow } from "./measure.js";

/** @param {number} side */
function lattice(side) {
  const id = (/** @type {number} */ x, /** @type {number} */ y) =>
    Math.min(x, y) >= 0 && Math.max(x, y) < side ? `r${x}_${y}` : null;
  const rooms = Array.from({ length: side * side }, (_, at) => {
    const [x, y] = [at % side, Math.floor(at / side)];
    return [
      id(x, y),
      { connections: { north: id(x, y - 1), south: id(x, y + 1), east: id(x + 1, y), west: id(x - 1, y) } },
    ];
  });
  return { startRoom: "r0_0", rooms: Object.fromEntries(rooms) };
}

printRow("work", "median ms");
printRow("---", "---");
for (const side of [10, 32, 100]) {
  const { rooms } = generate(lattice(side));
  printRow(
    `placeDoors, ${rooms.length} rooms`,
    medianMs(() => placeDoors(rooms)),
  );
}
