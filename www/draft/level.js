import { generate } from "../../src/js/index.js";
import { roomRect, union } from "../base/rect.js";
import { givenRoomTypes } from "./given-room-types.js";

/** @import { Level } from "../../src/js/index.js" */
/** @import { Draft, Report } from "./index.js" */

/**
 * What is on the screen, in the shape that `generate` returns. Throws if there are no rooms.
 * @type {(draft: Draft, report: Report) => Level}
 */
export function levelOf({ text, rooms, seed }, { doors, diagnostics }) {
  const rough = generate(text, { hallways: false, maxSteps: 1, roomTypes: givenRoomTypes.value, log: "none" });
  const [from, to] = [rough.rooms[0].position, rooms[0].position];
  const spawn = { x: rough.spawn.x - from.x + to.x, y: rough.spawn.y - from.y + to.y };
  const ok = diagnostics.every((found) => found.severity !== "error");
  return { ...rough, ok, seed, bounds: rooms.map(roomRect).reduce(union), spawn, rooms, doors, diagnostics };
}
