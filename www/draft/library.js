// The ways in which the editor calls `generate` on a scenario's text.
import { TILE_SIZE, generate } from "../../src/js/index.js";
import { byId } from "../base/links.js";
import { Json } from "../text/json.js";
import { refuseTemplate } from "../text/template.js";
import { givenRoomTypes } from "./given-room-types.js";

/** @import { Diagnostic, GenerateOptions, Level, Room, Scenario } from "../../src/js/index.js" */
/** @typedef {{ rooms: Room[], tileSize: number, openHallways?: boolean }} Standing Rooms where they stand. */

/** An edit waits for the answer, so it gets far fewer steps than a layout. */
const STEPS_WHILE_WAITING = 400_000;

/** @type {(diagnostic: Diagnostic) => boolean} */
export const isLayoutFailure = ({ code }) => code === "no-layout" || code === "out-of-steps";

/** @type {(draft: { openHallways?: boolean }) => GenerateOptions} */
export const optionsOf = ({ openHallways }) => ({ hallways: openHallways ? "open" : true });

/**
 * The options of a layout that moves these rooms as little as it can.
 * @type {(standing: Standing) => GenerateOptions}
 */
export function optionsFrom(standing) {
  const rooms = [...byId(standing.rooms).values()].reverse();
  return { ...optionsOf(standing), from: rooms.length > 0 ? levelWith(rooms, standing.tileSize) : undefined };
}

/** @type {(scenario: string | Scenario, from: Standing) => Level} */
export const continued = (scenario, from) =>
  generate(scenario, {
    ...optionsFrom(from),
    maxSteps: STEPS_WHILE_WAITING,
    roomTypes: givenRoomTypes.value,
    log: "none",
  });

/**
 * The level, if the rooms fit where they stand with no hallway. If not, all in it is right but the positions, which is
 * what lets the editor show rooms that do not fit. Throws if `text` is no scenario.
 * @type {(text: string, from?: Standing) => Level}
 */
export function unsearched(text, from) {
  refuseTemplate(text);
  try {
    const options = { hallways: false, maxSteps: 1, roomTypes: givenRoomTypes.value };
    return generate(text, { ...(from && optionsFrom(from)), ...options, log: "none" });
  } catch (error) {
    return emptyLevel(text, error);
  }
}

/**
 * The library refuses a scenario with no rooms, but that is where every level starts. Any other `refusal` is thrown.
 * @type {(text: string, refusal: unknown) => Level}
 */
export function emptyLevel(text, refusal) {
  const [{ path, line }] = /** @type {{ diagnostics?: Diagnostic[] }} */ (refusal).diagnostics ?? [{}];
  if (path !== "/rooms" || line !== undefined) throw refusal;
  const root = new Json(text);
  const rooms = root.get("rooms");
  if (rooms?.type === "null" || rooms?.members.length !== 0) throw refusal;
  return levelWith([], root.get("tileSize")?.data ?? TILE_SIZE);
}

/** @type {(rooms: Room[], tileSize: number) => Level} */
const levelWith = (rooms, tileSize) => ({
  formatVersion: 1,
  ok: true,
  seed: 0,
  tileSize,
  startRoom: "",
  bounds: { x: 0, y: 0, width: 0, height: 0 },
  spawn: { x: 0, y: 0 },
  rooms,
  keys: [],
  content: [],
  doors: [],
  diagnostics: [],
});
