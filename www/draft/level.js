import { boundsOf } from "../base/rect.js";
import { sketch } from "./index.js";

/** @import { Level } from "../../src/js/index.js" */
/** @import { Draft } from "./index.js" */
/** @import { Report } from "./report.js" */

/**
 * What is on the screen, in the shape that `generate` returns. Throws if there are no rooms.
 * @type {(state: { draft: Draft, report: Report }) => Level}
 */
export function levelOf({ draft: { text, rooms, seed }, report: { doors, diagnostics } }) {
  const rough = sketch(text);
  const [from, to] = [rough.rooms[0].position, rooms[0].position];
  const spawn = { x: rough.spawn.x - from.x + to.x, y: rough.spawn.y - from.y + to.y };
  const ok = diagnostics.every((found) => found.severity !== "error");
  return { ...rough, ok, seed, bounds: boundsOf(rooms), spawn, rooms, doors, diagnostics };
}
