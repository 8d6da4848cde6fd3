import { byId } from "../base/links.js";
import { boundsOf } from "../base/rect.js";
import { sketch } from "./index.js";

/** @import { Level, Point, Room } from "../../src/js/index.js" */
/** @import { Draft } from "./index.js" */
/** @import { Report } from "./report.js" */

/**
 * What is on the screen, in the shape that `generate` returns, at once and with no search. Throws if there are no rooms.
 * @type {(state: { draft: Draft, report: Report }) => Level}
 */
export function levelOf({ draft: { text, rooms, seed }, report: { doors, diagnostics } }) {
  const rough = sketch(text);
  const [sketched, shown] = [byId(rough.rooms), byId(rooms)];
  /** @type {(point: Point, id: string) => Point} */
  const movedWith = ({ x, y }, id) => {
    const [from, to] = [sketched, shown].map((index) => /** @type {Room} */ (index.get(id)).position);
    return { x: x - from.x + to.x, y: y - from.y + to.y };
  };
  const spawn = movedWith(rough.spawn, rough.startRoom);
  const content = rough.content?.map((item) => ({ ...item, ...movedWith(item, String(item.room)) }));
  const ok = diagnostics.every((found) => found.severity !== "error");
  return { ...rough, ok, seed, bounds: boundsOf(rooms), spawn, rooms, content, doors, diagnostics };
}
