// Which room is in front. Drawing and picking share this, so a click takes the room that it seems to.
import { contains, intersects, roomRect } from "./rect.js";
import { toLevel, visibleRect } from "./viewport.js";

/** @import { Point, Room } from "../src/js/index.js" */
/** @import { State } from "./store.js" */

/**
 * The rooms in view, back to front: southern walls hide northern ones, and the selected room is on top.
 * @type {(state: State) => Room[]}
 */
export function visibleRooms({ draft, view, selected }) {
  const visible = visibleRect(view);
  return draft.rooms
    .filter((room) => intersects(visible, roomRect(room)))
    .sort((a, b) => Number(a.id === selected) - Number(b.id === selected) || a.position.y - b.position.y);
}

/** @type {(state: State, screen: Point) => Room | undefined} */
export function roomAt(state, screen) {
  const point = toLevel(state.view, screen);
  return visibleRooms(state)
    .reverse()
    .find((room) => contains(roomRect(room), point));
}
