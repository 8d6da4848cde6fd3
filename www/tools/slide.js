// Sliding a door along its wall, among the slots that the library allows it.
import { OUTWARD, minus, plus } from "../base/rect.js";
import { toLevel } from "../base/viewport.js";
import { allowedSlots } from "../draft/ask.js";
import { slideDoor } from "../edits/index.js";
import { selectDoor } from "./select.js";

/** @import { Door, Point } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Gesture } from "./gestures.js" */

/**
 * Starts to slide a door. `to` takes the offset from where it started.
 * @type {(store: Store, door: Door) => { to: (offset: Point) => void, finish: () => void }}
 */
export function moveDoor(store, door) {
  const { draft } = store.state;
  const { roomId, direction, connectedRoom, sprite } = door;
  const origin = draft.rooms.find(({ id }) => id === roomId)?.position ?? sprite;
  const axis = OUTWARD[direction].x ? "y" : "x";
  /** @param {Point} point */
  const slotAt = (point) => Math.floor(minus(point, origin)[axis] / draft.tileSize);
  const first = slotAt(sprite);
  const slots = allowedSlots(draft.rooms, door, draft.tileSize);
  let slot = first;
  /** @param {Draft} draft */
  const slide = (draft) => slideDoor(draft, roomId, direction, connectedRoom, slot);
  return {
    to(offset) {
      const wanted = slotAt(plus(sprite, offset));
      const nearest = slots.reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a), first);
      if (nearest === slot) return;
      slot = nearest;
      try {
        store.preview(slide(draft).rooms);
      } catch {
        // The edit at the end fails in the same way, and tells the user why.
      }
    },
    finish: () => slot !== first && store.edit(slide),
  };
}

/** @type {(store: Store, start: Point, door: Door) => Gesture} */
export function dragDoor(store, start, door) {
  selectDoor(store, door);
  const held = toLevel(store.state.view, start);
  const motion = moveDoor(store, door);
  return { move: (screen) => motion.to(minus(toLevel(store.state.view, screen), held)), drop: motion.finish };
}
