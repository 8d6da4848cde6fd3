// Finds places in a scenario's text.
import { parseTree } from "jsonc-parser";

/** @import { Node } from "jsonc-parser" */

/** @type {(text: string) => Node | undefined} */
export const parse = (text) => parseTree(text.replace(/^\uFEFF/, " "), [], { allowTrailingComma: true });

/**
 * Where the value at a JSON Pointer is written or, if it is missing, the nearest value that would hold it. A field
 * begins at its key, and `line` and `column` count from 1.
 * @param {string} text
 * @param {string} pointer
 * @param {Node} [root] The parsed text, for a caller with many places to find.
 */
export function placeOf(text, pointer, root = parse(text)) {
  const node = follow(root, pointer);
  return lineAndColumn(text, node?.parent ? startOf(node) : 0);
}

/**
 * The JSON Pointer of each room by its id, whether the rooms are an object or a list.
 * @type {(root: Node | undefined) => Map<string, string>}
 */
export function roomPointers(root) {
  const rooms = (root && child(root, "rooms"))?.children ?? [];
  return new Map(
    rooms.map((room, at) => {
      if (room.type !== "property") return [String(child(room, "id")?.value), `/rooms/${at}`];
      const id = room.children?.[0].value;
      return [id, `/rooms/${id.replaceAll("~", "~0").replaceAll("/", "~1")}`];
    }),
  );
}

/**
 * The offset of the first tag (`<% %>`), if the text is a template.
 * @type {(text: string) => number | undefined}
 */
export function templateStart(text) {
  const start = text.indexOf("<%");
  return start >= 0 && text.includes("%>", start) ? start : undefined;
}

/** @type {(text: string, offset: number) => { line: number, column: number }} */
export function lineAndColumn(text, offset) {
  const lines = text
    .slice(0, offset)
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/);
  return { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

/** @type {(node: Node | undefined, pointer: string) => Node | undefined} */
function follow(node, pointer) {
  for (const step of pointer.split("/").slice(1)) {
    const next = node && child(node, step.replaceAll("~1", "/").replaceAll("~0", "~"));
    if (!next) break;
    node = next;
  }
  return node;
}

/** @type {(node: Node) => number} */
const startOf = (node) => (node.parent?.type === "property" ? node.parent.offset : node.offset);

/** @type {(node: Node, step: string) => Node | undefined} */
function child({ type, children }, step) {
  if (type === "array") return children?.[Number(step)];
  return children?.find((property) => property.children?.[0].value === step)?.children?.[1];
}
