// JSON Pointers, by which a diagnostic names its place in the text.

/** @type {(...steps: (string | number)[]) => string} */
export const pointerTo = (...steps) =>
  steps.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

/** @type {(pointer?: string) => string[]} */
export const stepsOf = (pointer = "") =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
