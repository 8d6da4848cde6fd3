// Timing, and the table that it is printed in.

/**
 * The median time of `work` in ms, over about half a second, after a warm-up.
 * @param {() => unknown} work
 */
export function medianMs(work) {
  const timesWithin = (/** @type {number} */ budget) => {
    const times = [];
    for (const end = performance.now() + budget; times.length < 3 || performance.now() < end;) {
      const start = performance.now();
      work();
      times.push(performance.now() - start);
    }
    return times;
  };
  timesWithin(100);
  return median(timesWithin(400));
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @param {(string | number)[]} cells */
export function printRow(...cells) {
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? +cell.toPrecision(2) : cell)).join(" | ")} |`);
}
