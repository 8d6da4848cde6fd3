// Looks into a text before the library does. What is wrong with the text is for the library to say.

import { createScanner, parse } from "jsonc-parser";

/** The most that the library takes. */
const MAX_ROOMS = 100_000;

/** @type {(text: string) => string[]} */
export function typeNames(text) {
  const types = Object.values(objectIn(text)?.rooms ?? {}).map((room) => room?.type);
  return [...new Set(types.filter((type) => typeof type === "string"))];
}

/** @type {(text: string) => Record<string, any> | undefined} Nothing, for a text that the library will refuse. */
export function objectIn(text) {
  if (hasTooManyRooms(text)) return undefined;
  /** @type {import("jsonc-parser").ParseError[]} */
  const errors = [];
  try {
    const value = parse(text, errors, { allowTrailingComma: true });
    return errors.length === 0 && value && typeof value === "object" && !Array.isArray(value) ? value : undefined;
  } catch {
    // The parser recurses, so it overflows on deep nesting.
    return undefined;
  }
}

/**
 * Stops at the limit, where parsing a million rooms would hold up their refusal for seconds.
 * @param {string} text
 */
function hasTooManyRooms(text) {
  const scanner = createScanner(text, true);
  let [depth, rooms, inRooms] = [0, 0, false];
  while (rooms <= MAX_ROOMS && scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if (inRooms && depth === 2 && first === "{") rooms++;
    if (first === "{" || first === "[") depth++;
    else if (first === "}" || first === "]") depth--;
    else if (depth === 1 && first === '"') inRooms = scanner.getTokenValue() === "rooms";
  }
  return rooms > MAX_ROOMS;
}
