// Finds places in a scenario's text.
import { parse } from "./json.js";

/** @import { Node } from "jsonc-parser" */

/**
 * Where the value at a JSON Pointer is written, with its key if it has one. `line` and `column` count from 1.
 * @type {(text: string, pointer: string) => { start: number, end: number, line: number, column: number } | null}
 */
export function locate(text, pointer) {
  let node = parse(text);
  for (const step of pointer.split("/").slice(1)) {
    node = node && child(node, step.replaceAll("~1", "/").replaceAll("~0", "~"));
  }
  if (!node) return null;
  const start = node.parent?.type === "property" ? node.parent.offset : node.offset;
  return { start, end: node.offset + node.length, ...lineAndColumn(text, start) };
}

/** @type {(text: string, offset: number) => { line: number, column: number }} */
export function lineAndColumn(text, offset) {
  const lines = text
    .slice(0, offset)
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/);
  return { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

/** @type {(node: Node, step: string) => Node | undefined} */
function child({ type, children }, step) {
  if (type === "array") return children?.[Number(step)];
  return children?.find((property) => property.children?.[0].value === step)?.children?.[1];
}
