// Makes a draft's text give what is on the screen, with as little added to it as can be found.
//
// The text is laid out, the first room that lands elsewhere is pinned, and so on until none does. Only if pins are not
// enough are hallways adopted: first those that came out differently, then all.
import { plural } from "../base/format.js";
import { byId } from "../base/links.js";
import { lockOf } from "../base/locks.js";
import { draftOf, identityOf } from "../draft/index.js";
import { place } from "../draft/report.js";
import { adopt, adoptHallways } from "./adopt.js";
import { setPinned } from "./place.js";

/** @import { Level, Room } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @typedef {(text: string) => Promise<Level>} LayOut */

/** Each try is a whole layout. So after this many pins they are added in batches, and not tried for being needless. */
const CAREFUL_PINS = 8;

/**
 * Whether a layout could give these positions at all.
 * @type {(draft: Draft) => boolean}
 */
export const canSettle = ({ rooms, tileSize }) =>
  rooms.every(({ position: { x, y } }) => x % tileSize === 0 && y % tileSize === 0) &&
  place(rooms, tileSize).diagnostics.every((found) => found.severity !== "error");

/**
 * The draft with everything fixed in place, which takes no search.
 * @type {(draft: Draft) => Draft}
 */
export const pinAll = (draft) =>
  setPinned(
    adoptHallways(draft),
    draft.rooms.map((room) => room.id),
    true,
  );

/**
 * A reproducible draft that looks like `draft`, or null if there is none.
 * @type {(draft: Draft, layOut: LayOut) => Promise<Draft | null>}
 */
export async function settle(draft, layOut) {
  let attempt = await pinUntilSame(draft, layOut);
  if (!attempt.same && draft.rooms.some((room) => room.generated)) {
    const adopted = adopt(
      draft,
      strays(draft, attempt.level).map((room) => room.id),
    );
    if (adopted !== draft) attempt = await pinUntilSame(adopted, layOut);
    if (!attempt.same && adopted.rooms.some((room) => room.generated)) {
      attempt = await pinUntilSame(adoptHallways(draft), layOut);
    }
  }
  return attempt.same ? { ...draftOf(draft.name, attempt.text, attempt.level), ...identityOf(draft) } : null;
}

/** @type {(draft: Draft, level: Level) => boolean} */
export const looksLike = (draft, level) => picture(draft) === picture(level);

/**
 * What settling did, such as "pinned 2 more rooms".
 * @type {(before: Draft, after: Draft) => string}
 */
export function additions(before, after) {
  const adopted = after.written.length - before.written.length;
  const [was, now] = [before, after].map(({ rooms }) => rooms.filter((room) => room.pinned).length);
  /** @type {(verb: string, count: number, noun: string) => string[]} */
  const did = (verb, count, noun) => (count > 0 ? [`${verb} ${plural(count, noun)}`] : []);
  return [...did("pinned", now - was - adopted, "more room"), ...did("adopted", adopted, "hallway room")].join(" and ");
}

/** @type {(draft: Draft, layOut: LayOut) => Promise<{ same: boolean, text: string, level: Level }>} */
async function pinUntilSame(draft, layOut) {
  const wanted = picture(draft);
  /** @param {string[]} pins */
  const attempt = async (pins) => {
    const { text } = setPinned(draft, pins, true);
    const level = await layOut(text);
    return { same: picture(level) === wanted, text, level, pins };
  };
  let best = await attempt([]);
  while (!best.same) {
    const pins = new Set(best.pins);
    /** @type {(room: Room) => boolean} */
    const isLoose = (room) => !room.generated && !room.pinned && !pins.has(room.id);
    const astray = strays(draft, best.level).filter(isLoose);
    const loose = astray.length > 0 ? astray : draft.rooms.filter(isLoose);
    if (loose.length === 0) return best;
    // Rooms that stray together need one pin between them, so the new pins are spread out.
    const stride = Math.ceil(loose.length / (pins.size < CAREFUL_PINS ? 1 : pins.size / 2));
    best = await attempt([...pins, ...loose.filter((_, at) => at % stride === 0).map((room) => room.id)]);
  }
  for (const pin of best.pins.length <= CAREFUL_PINS ? best.pins.slice(0, -1) : []) {
    const fewer = await attempt(best.pins.filter((id) => id !== pin));
    if (fewer.same) best = fewer;
  }
  return best;
}

/**
 * The draft's rooms that the level has elsewhere.
 * @type {(draft: Draft, level: Level) => Room[]}
 */
function strays(draft, level) {
  const there = new Set(level.rooms.map(outline));
  return draft.rooms.filter((room) => !there.has(outline(room)));
}

/**
 * All that can be seen of some rooms and their doors. The names of generated rooms are the library's to choose.
 * @type {(level: { rooms: Room[], tileSize: number }) => string}
 */
function picture({ rooms, tileSize }) {
  const index = byId(rooms);
  const doors = place(rooms, tileSize).doors.map((door) => {
    const { roomId, direction, x, y, secret, oneWay, barred } = door;
    const room = outline(/** @type {Room} */ (index.get(roomId)));
    return JSON.stringify([room, direction, x, y, lockOf(door), secret, oneWay, barred]);
  });
  return [...rooms.map(outline), ...doors].sort().join("\n");
}

/** @type {(room: Room) => string} */
const outline = ({ id, generated, position: { x, y }, dimensions }) =>
  JSON.stringify([generated || id, x, y, dimensions.widthPx, dimensions.heightPx]);
