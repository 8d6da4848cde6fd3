// The level being edited. Its text is the truth; the library reads it, and the draft adds where the rooms stand.
import { TILE_SIZE, generate } from "../../src/js/index.js";
import { byId } from "../base/links.js";
import { Json } from "../text/json.js";
import { refuseTemplate } from "../text/template.js";
import { givenRoomTypes } from "./given-room-types.js";
import { carryHallways } from "./hallways.js";
import { isPositional } from "./report.js";

/** @import { Content, Diagnostic, Level, Point, Room } from "../../src/js/index.js" */

/**
 * A value: an edit makes a new draft and leaves the old one whole.
 * @typedef {object} Draft
 * @property {number} id Shared by the drafts of one level, from when the store opens it.
 * @property {string} name The name of the file that it came from.
 * @property {boolean} isServed Whether that is the file of `doorwright edit`, to which Save writes.
 * @property {string} text
 * @property {number} tileSize
 * @property {string} startRoom
 * @property {string | undefined} goal
 * @property {Room[]} rooms What is on the screen.
 * @property {Room[]} written The rooms as the text links them, without hallways. Their positions mean nothing.
 * @property {Level["keys"]} keys Their places mean nothing, and nor do those in `content`.
 * @property {Content[]} content
 * @property {string[]} roomTypes
 * @property {Diagnostic[]} scenarioDiagnostics What a move does not change.
 * @property {number} seed
 * @property {boolean} reproducible Whether `generate(text)` is known to give `rooms`.
 * @property {unknown} [fault] Why the text is no scenario. Such a draft has no rooms, and is there to be mended.
 * @property {string} [remark] What the edit that made this draft did beyond what was asked.
 */

/** @typedef {Pick<Level, "tileSize" | "startRoom" | "goal" | "seed" | "rooms" | "keys" | "content" | "diagnostics">} Outline */

/** Verdicts on a layout, which are meaningless when the library was given no steps in which to find one. */
const LAYOUT_CODES = ["no-layout", "out-of-steps", "off-grid"];
/** Verdicts on the play, which are the same in any layout. They are taken from the text, so they name no hallways. */
const MISSION_CODES = ["unfinishable", "soft-lock", "undecided"];

/** @type {() => Draft} */
export const emptyDraft = () => ({ ...read('{\n  "rooms": {\n  }\n}\n'), name: "untitled.json", reproducible: true });

/**
 * @param {string} name
 * @param {string} text
 * @param {Pick<Level, "rooms" | "diagnostics" | "seed">} level What `generate` made of the text.
 * @returns {Draft}
 */
export function draftOf(name, text, { rooms, diagnostics, seed }) {
  const draft = read(text);
  const scenarioDiagnostics = [
    ...diagnostics.filter((found) => !isPositional(found) && !MISSION_CODES.includes(found.code)),
    ...draft.scenarioDiagnostics.filter(({ code }) => MISSION_CODES.includes(code)),
  ];
  return { ...draft, name, rooms, scenarioDiagnostics, seed, reproducible: seed === 0 };
}

/**
 * What stays the same through all the drafts of a level.
 * @type {(draft: Draft) => Pick<Draft, "id" | "name" | "isServed">}
 */
export const identityOf = ({ id, name, isServed }) => ({ id, name, isServed });

/**
 * The draft with another text. Rooms stay where they are on the screen, unless `moved` says otherwise.
 * @type {(draft: Draft, text: string, moved?: Map<string, Point>) => Draft}
 */
export function revise(draft, text, moved = new Map()) {
  if (text === draft.text) return draft;
  const next = read(text);
  // A list for each id, because a faulty scenario can have two rooms of one name.
  /** @type {Map<string, Point[]>} */
  const positions = new Map();
  for (const { id, position } of draft.rooms) positions.set(id, [...(positions.get(id) ?? []), position]);
  for (const [id, position] of moved) positions.set(id, [position, ...(positions.get(id)?.slice(1) ?? [])]);
  const placed = next.rooms.map((room) => ({ ...room, position: positions.get(room.id)?.shift() ?? room.position }));

  const { rooms, diagnostics } = carryHallways(draft, placed);
  const now = byId(placed);
  const offGrid = draft.scenarioDiagnostics.filter(
    ({ code, rooms }) => code === "off-grid" && rooms.every((id) => now.has(id) && !now.get(id)?.pinned),
  );
  const scenarioDiagnostics = [...next.scenarioDiagnostics, ...offGrid, ...diagnostics];
  return { ...next, ...identityOf(draft), seed: draft.seed, rooms, scenarioDiagnostics };
}

/**
 * Whether `text` has the draft's rooms, sizes, links and pins, so that it needs no new layout.
 * @type {(draft: Draft, text: string) => boolean}
 */
export function hasSamePlan(draft, text) {
  /** @type {(room: Room) => unknown} */
  const plan = (room) => [room.id, room.dimensions, room.connections, room.doorSlots, room.pinned && room.position];
  return JSON.stringify(read(text).written.map(plan)) === JSON.stringify(draft.written.map(plan));
}

/**
 * All that the library can say without a search. Throws its error if `text` is no scenario.
 * @type {(text: string) => Draft}
 */
function read(text) {
  refuseTemplate(text);
  const { tileSize, startRoom, goal, rooms, keys, content = [], diagnostics } = ask(text);
  const ownTypes = new Json(text).get("roomTypes")?.members.map((type) => type.key) ?? [];
  const roomTypes = [...new Set([...ownTypes, ...Object.keys(givenRoomTypes.value)])];
  const scenarioDiagnostics = diagnostics.filter((found) => !isPositional(found) && !LAYOUT_CODES.includes(found.code));
  const known = { tileSize, startRoom, goal, rooms, written: rooms, keys, content, roomTypes, scenarioDiagnostics };
  return { id: 0, name: "", isServed: false, text, ...known, seed: 0, reproducible: false };
}

/**
 * A level in which all is right but the positions.
 * @type {(text: string) => Level}
 */
export const sketch = (text) =>
  generate(text, { hallways: false, maxSteps: 1, roomTypes: givenRoomTypes.value, log: "none" });

/**
 * The library refuses a scenario with no rooms, but that is where every level starts. Any other `refusal` is thrown.
 * @type {(text: string, refusal: unknown) => Outline}
 */
export function emptyLevel(text, refusal) {
  const [{ path, line }] = /** @type {{ diagnostics?: Diagnostic[] }} */ (refusal).diagnostics ?? [{}];
  if (path !== "/rooms" || line !== undefined) throw refusal;
  const root = new Json(text);
  const rooms = root.get("rooms");
  if (rooms?.type === "null" || rooms?.members.length !== 0) throw refusal;
  return {
    tileSize: root.get("tileSize")?.data ?? TILE_SIZE,
    startRoom: "",
    seed: 0,
    rooms: [],
    keys: [],
    diagnostics: [],
  };
}

/** @type {(text: string) => Outline} */
function ask(text) {
  try {
    return sketch(text);
  } catch (error) {
    return emptyLevel(text, error);
  }
}
