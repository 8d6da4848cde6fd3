// One picture of the state, back to front.
import { stackedRooms } from "../store/stacking.js";
import { drawDoors } from "./doors.js";
import { drawGrid } from "./grid.js";
import { drawHandles } from "./handles.js";
import { drawKeys } from "./keys.js";
import { drawLabels } from "./labels.js";
import { drawOverlay } from "./overlay.js";
import { drawProblems } from "./problems.js";
import { drawRoomArt, pictureOf } from "./room-art.js";
import { drawPins, drawRooms } from "./rooms.js";
import { drawDoorSelection, drawRoomSelection } from "./selection.js";
import { drawTrap } from "./trap.js";

/** @import { State } from "../store/state.js" */
/** @import { Painter } from "./painter.js" */

/** @type {(painter: Painter, state: State) => void} */
export function drawScene(painter, state) {
  const rooms = stackedRooms(state);
  const whole = { x: 0, y: 0, width: state.view.width + 1, height: state.view.height + 1 };
  painter.clear();
  drawGrid(painter, whole);
  drawRooms(painter, rooms, (room) => drawRoomArt(painter, state, room));
  drawRoomSelection(painter, rooms, state);
  drawTrap(painter, state);
  drawDoors(painter, state.report.doors);
  drawPins(painter, rooms);
  drawKeys(painter, rooms, state.keys);
  drawLabels(painter, rooms, state.draft, (room) => Boolean(pictureOf(state, room)));
  // A room that is held over another is about to be connected, and not left there.
  if (!state.overlay?.caption) drawProblems(painter, state);
  drawDoorSelection(painter, state);
  if (state.overlay) drawOverlay(painter, state.overlay);
  else drawHandles(painter, state);
}
