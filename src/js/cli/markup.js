// SVG elements as text.

import { printable } from "./report.js";

/** @type {(words: string) => string} */
export const escape = (words) => printable(words).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @type {(words: string, attributes: object) => string} */
export const text = (words, attributes) => tag("text", attributes, escape(words));

/**
 * No attribute comes from the user's text, so none needs escaping.
 * @type {(name: string, attributes: object, markup?: string) => string}
 */
export function tag(name, attributes, markup) {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : value}"`,
  );
  return `<${name}${written.join("")}${markup ? `>${markup}</${name}>` : "/>"}`;
}
