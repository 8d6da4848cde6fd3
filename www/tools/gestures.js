// What a drag does. Each function starts a gesture at a point of the canvas; pointer.js feeds it from there.
import { moveRoom } from "../edits.js";
import { panTo, toLevel } from "../viewport.js";

/** @import { Point, Room } from "../../src/js/index.js" */
/** @import { Store } from "../store.js" */

/**
 * @typedef {object} Gesture
 * @property {(screen: Point, keys: { altKey: boolean }) => void} move
 * @property {() => void} cancel Puts back what the gesture changed.
 */

/** @type {(store: Store, start: Point) => Gesture} */
export function pan(store, start) {
  const { view } = store.state;
  const held = toLevel(view, start);
  return {
    move: (screen) => store.update({ view: panTo(store.state.view, held, screen) }),
    cancel: () => store.update({ view: panTo(store.state.view, held, start) }),
  };
}

/** @type {(store: Store, start: Point, room: Room) => Gesture} */
export function dragRoom(store, start, { id, position }) {
  // Held in level pixels, so that the room stays under the pointer if the view zooms on the way.
  const held = toLevel(store.state.view, start);
  /** @param {Point} to */
  const moveTo = (to) => store.update({ draft: moveRoom(store.state.draft, id, to) });
  return {
    move(screen, { altKey }) {
      const { x, y } = toLevel(store.state.view, screen);
      const step = altKey ? 1 : store.state.draft.tileSize;
      moveTo({ x: snap(position.x + x - held.x, step), y: snap(position.y + y - held.y, step) });
    },
    cancel: () => moveTo(position),
  };
}

/** @type {(value: number, step: number) => number} */
const snap = (value, step) => Math.round(value / step) * step;
