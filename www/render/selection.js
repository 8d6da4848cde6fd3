// Rings round what is selected, and round the room under the pointer.
import { inset, roomRect, spriteRect } from "../base/rect.js";
import { chosenDoor } from "../store/state.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { State } from "../store/state.js" */
/** @import { Painter } from "./painter.js" */

/** @type {(painter: Painter, rooms: Room[], state: State) => void} */
export function drawRoomSelection(painter, rooms, { selection, hovered }) {
  const selected = new Set(selection);
  for (const room of rooms) {
    if (selected.has(room.id)) drawRing(painter, roomRect(room), painter.tile < 5 ? 1.5 : 3);
    else if (room.id === hovered) drawRing(painter, roomRect(room), 1);
  }
}

/** @type {(painter: Painter, state: State) => void} */
export function drawDoorSelection(painter, state) {
  const chosen = chosenDoor(state);
  if (!chosen) return;
  for (const { id, sprite } of state.report.doors) if (id === chosen.id) drawRing(painter, spriteRect(sprite), 3);
}

/** @type {(painter: Painter, rect: Rect, thickness: number) => void} */
function drawRing(painter, rect, thickness) {
  const box = painter.project(rect);
  painter.outline(inset(box, -thickness), painter.theme.accent, thickness);
  painter.outline(box, painter.theme.panel);
}
