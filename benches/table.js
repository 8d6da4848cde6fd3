// Markdown tables, and figures beside their targets.

/** @param {string[]} titles */
export function printHead(...titles) {
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

/** @param {(string | number)[]} cells Numbers are rounded, so a count must be given as `exact(count)`. */
export function printRow(...cells) {
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`);
}

/** @param {number} count */
export function exact(count) {
  return count.toLocaleString("en-US");
}

/** @param {number} value */
function rounded(value) {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

/**
 * Two cells: a figure, and its target, if it has one, with whether that is met.
 * @param {number} value
 * @param {"≤" | "<" | "≥"} relation
 * @param {number | undefined} target
 * @param {string} unit
 */
export function against(value, relation, target, unit) {
  if (target === undefined) return [rounded(value) + unit, ""];
  const met = { "≤": value <= target, "<": value < target, "≥": value >= target }[relation];
  return [rounded(value) + unit, `${relation} ${target}${unit}: ${met ? "met" : "**missed**"}`];
}
