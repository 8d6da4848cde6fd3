// The JavaScript half of door_system.rs: what crosses the boundary in every frame.

/** @typedef {{ id: unknown, faction: string, x: number, y: number, radius?: number, keys?: string[] }} Unit */

const CHANGES = ["opened", "closed", "unlocked", "destroyed"];

/** @param {unknown} value */
const number = (value) => (typeof value === "number" ? value : NaN);

/**
 * Nothing here may throw, as that would leave the door system borrowed for good.
 * @param {Unit[]} units
 */
export function placesOf(units) {
  if (!Array.isArray(units)) return undefined;
  const places = new Float64Array(3 * units.length);
  for (let at = 0; at < units.length; at++) {
    places[3 * at] = number(units[at]?.x);
    places[3 * at + 1] = number(units[at]?.y);
    places[3 * at + 2] = number(units[at]?.radius ?? 0);
  }
  return places;
}

/** @type {(units: Unit[], at: number, faction: string) => boolean} */
export const isOf = (units, at, faction) => units[at].faction === faction;

/** @type {(units: Unit[], at: number, key: string) => boolean} */
export function hasKey(units, at, key) {
  const { keys } = units[at];
  return keys instanceof Set ? keys.has(key) : [keys].flat().includes(key);
}

/** @type {(point: Record<string, unknown> | undefined, axis: number) => number} */
export const coordinate = (point, axis) => number(point?.[axis ? "y" : "x"]);

/** @type {(units: Unit[], numbers: Float64Array) => object[]} */
export function unpackEvents(units, numbers) {
  return Array.from({ length: numbers.length / 3 }, (_, nth) => {
    const event = { type: CHANGES[numbers[3 * nth]], door: numbers[3 * nth + 1] };
    return numbers[3 * nth + 2] < 0 ? event : { ...event, unit: units[numbers[3 * nth + 2]].id };
  });
}

/** @param {Int32Array} numbers */
export function unpackTiles(numbers) {
  const tiles = [];
  for (let at = 0; at < numbers.length; at += 2) tiles.push({ x: numbers[at], y: numbers[at + 1] });
  return tiles;
}
