// A textarea turns every line end into "\n". These functions keep the file's own, and its byte order mark.

/** @type {(text: string) => string} */
export const toShown = (text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/**
 * The file's `text`, changed to read as `typed`. Lines before and after the change keep their ends, even mixed ones.
 * @type {(text: string, typed: string) => string}
 */
export function fromShown(text, typed) {
  const ends = text.match(/\r\n|\r|\n/g) ?? [];
  const [before, after] = [toShown(text).split("\n"), typed.split("\n")];
  const added = after.length - before.length;
  let kept = 0;
  while (kept < Math.min(before.length, after.length) && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  /** @param {number} line */
  const oldLine = (line) => (line >= after.length - kept ? line - added : Math.min(line, before.length - kept - 1));
  /** @param {number} line */
  const endOf = (line) => ends[oldLine(line)] ?? ends[0] ?? "\n";
  const lines = after.map((content, line) => (line < after.length - 1 ? content + endOf(line) : content));
  return (text.startsWith("\uFEFF") ? "\uFEFF" : "") + lines.join("");
}
