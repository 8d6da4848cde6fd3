// The handles of a room that is selected alone. They keep their size on the screen at any zoom.
import { SIDES } from "../base/links.js";
import { OUTWARD, centre, distance, edgePoint, inset, plus, roomRect } from "../base/rect.js";
import { rectToScreen } from "../base/viewport.js";
import { roomAt } from "../store/stacking.js";
import { selectedRooms } from "../store/state.js";

/** @import { Point, Room, Side } from "../../src/js/index.js" */
/** @import { State } from "../store/state.js" */
/** @import { Painter } from "./painter.js" */

/**
 * `at` is on the screen. One with a `side` starts a connection, and one with a `corner` resizes.
 * @typedef {{ room: Room, at: Point } & ({ side: Side } | { corner: Point })} Handle
 */

export const HANDLE_RADIUS = 8;
const WALL_GAP = 16;
/** On a smaller room the handles would leave nothing to move it by. */
const MIN_ROOM_SIZE = 32;
/** A + that is nearer than this to the middle of another room would take the presses that are meant for it. */
const MIN_CLEARANCE = 28;
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));
const PLUS = new Path2D("M-1.2-5.5h2.4v4.3h4.3v2.4H1.2v4.3h-2.4V1.2h-4.3v-2.4h4.3z");

/** @type {(state: State) => Handle[]} */
export function handlesOf(state) {
  const [room] = state.selection.length === 1 ? selectedRooms(state) : [];
  if (!room) return [];
  const box = rectToScreen(state.view, roomRect(room));
  if (Math.min(box.width, box.height) < MIN_ROOM_SIZE) return [];
  /** @param {{ at: Point }} handle */
  const isClear = ({ at }) => {
    const under = roomAt(state, at);
    return !under || distance(at, centre(rectToScreen(state.view, roomRect(under)))) >= MIN_CLEARANCE;
  };
  const walls = SIDES.map((side) => ({ room, side, at: plus(edgePoint(box, OUTWARD[side]), OUTWARD[side], WALL_GAP) }));
  return [...CORNERS.map((corner) => ({ room, corner, at: edgePoint(box, corner) })), ...walls.filter(isClear)];
}

/** @type {(painter: Painter, state: State) => void} */
export function drawHandles(painter, state) {
  const { accent, panel } = painter.theme;
  for (const handle of handlesOf(state)) {
    if ("side" in handle) {
      painter.dot(handle.at, HANDLE_RADIUS + 1.5, panel);
      painter.badge(PLUS, handle.at, HANDLE_RADIUS, panel, accent);
    } else {
      const square = inset({ ...handle.at, width: 0, height: 0 }, -5);
      painter.fill(square, panel);
      painter.outline(square, accent, 2);
    }
  }
}
