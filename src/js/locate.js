// Finds places in a scenario's text.
import { parseTree } from "jsonc-parser";

/** @import { Node } from "jsonc-parser" */

/** @type {(text: string) => Node | undefined} */
export const parse = (text) => parseTree(text.replace(/^\uFEFF/, " "), [], { allowTrailingComma: true });

/**
 * Where the value at a JSON Pointer is written, with its key if it has one. `line` and `column` count from 1.
 * @type {(text: string, pointer: string) => { start: number, end: number, line: number, column: number } | null}
 */
export function locate(text, pointer) {
  const { node, found } = follow(parse(text), pointer);
  if (!node || !found) return null;
  return { start: startOf(node), end: node.offset + node.length, ...lineAndColumn(text, startOf(node)) };
}

/**
 * Where the value at a JSON Pointer is written or, if it is missing, the nearest value that would hold it.
 * @param {string} text
 * @param {string} pointer
 * @param {Node} [root] The parsed text, for a caller with many places to find.
 */
export function placeOf(text, pointer, root = parse(text)) {
  const { node } = follow(root, pointer);
  return lineAndColumn(text, node?.parent ? startOf(node) : 0);
}

/** @type {(text: string, offset: number) => { line: number, column: number }} */
export function lineAndColumn(text, offset) {
  const lines = text
    .slice(0, offset)
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/);
  return { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

/** @type {(node: Node | undefined, pointer: string) => { node: Node | undefined, found: boolean }} */
function follow(node, pointer) {
  for (const step of pointer.split("/").slice(1)) {
    const next = node && child(node, step.replaceAll("~1", "/").replaceAll("~0", "~"));
    if (!next) return { node, found: false };
    node = next;
  }
  return { node, found: true };
}

/** @type {(node: Node) => number} */
const startOf = (node) => (node.parent?.type === "property" ? node.parent.offset : node.offset);

/** @type {(node: Node, step: string) => Node | undefined} */
function child({ type, children }, step) {
  if (type === "array") return children?.[Number(step)];
  return children?.find((property) => property.children?.[0].value === step)?.children?.[1];
}
