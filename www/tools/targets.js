// What is under the pointer, and so what a press there starts.
import { OUTWARD, distance } from "../base/rect.js";
import { slideDoor } from "../edits/index.js";
import { HANDLE_RADIUS, handlesOf } from "../render/handles.js";
import { doorAt, roomAt } from "../store/stacking.js";
import { addRoomAt, dragLink } from "./build.js";
import { dragCorner, dragRooms } from "./move.js";
import { select } from "./select.js";
import { dragDoor } from "./slide.js";
import { pan } from "./view.js";

/** @import { Point } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Gesture } from "./gestures.js" */

/**
 * @typedef {object} Target
 * @property {string} cursor
 * @property {string} [hovered] A room's id.
 * @property {boolean} [extendable] Whether a long press here adds to the selection.
 * @property {() => Gesture} press
 * @property {() => void} [doubleClick]
 */

/**
 * `slop` is how far, in CSS pixels, the pointer may miss a handle or a door.
 * @type {(store: Store, at: Point, slop: number) => Target}
 */
export function targetAt(store, at, slop) {
  const room = roomAt(store.state, at);
  const [handle] = handlesOf(store.state).sort((a, b) => distance(a.at, at) - distance(b.at, at));
  // On another room, a press that misses the handle is meant for that room.
  if (handle && distance(handle.at, at) <= HANDLE_RADIUS + (room && room !== handle.room ? 0 : slop)) {
    if ("side" in handle) return { cursor: "crosshair", press: () => dragLink(store, at, handle.room, handle.side) };
    const cursor = handle.corner.x === handle.corner.y ? "nwse-resize" : "nesw-resize";
    return { cursor, press: () => dragCorner(store, at, handle.room, handle.corner) };
  }

  const door = doorAt(store.state, at, slop / 2);
  if (door) {
    return {
      cursor: OUTWARD[door.direction].x ? "ns-resize" : "ew-resize",
      press: () => dragDoor(store, at, door),
      doubleClick: () => store.edit((draft) => slideDoor(draft, door.roomId, door.direction, door.connectedRoom, null)),
    };
  }

  if (room) return { cursor: "move", hovered: room.id, extendable: true, press: () => dragRooms(store, at, room) };
  return {
    cursor: "",
    extendable: true,
    press: () => ({ ...pan(store, at), click: () => select(store, []) }),
    doubleClick: () => addRoomAt(store, at),
  };
}
