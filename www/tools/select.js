// Choosing rooms and doors.
import { OUTWARD, centre, distance, intersects, minus, roomRect, spanning } from "../base/rect.js";
import { middle, reveal, toLevel } from "../base/viewport.js";
import { chosenDoor } from "../store/state.js";

/** @import { Door, Point, Room, Side } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Gesture } from "./gestures.js" */

/** @type {(store: Store, selection: string[]) => void} */
export const select = (store, selection) => store.update({ selection, selectedDoor: null });

/** @type {(store: Store, door: Door) => void} */
export function selectDoor(store, { roomId, direction, connectedRoom }) {
  store.update({ selection: [], selectedDoor: { roomId, direction, connectedRoom } });
}

/**
 * Selects rooms, and brings the last into view.
 * @type {(store: Store, ids: string[]) => void}
 */
export function goTo(store, ids) {
  const room = lastOf(store, ids);
  select(store, ids);
  if (room) store.update({ view: reveal(store.state.view, roomRect(room)) });
}

/**
 * A drag adds the rooms that its box touches; a click adds or removes `room`.
 * @type {(store: Store, start: Point, room: Room | undefined) => Gesture}
 */
export function boxSelect(store, start, room) {
  const { selection, view } = store.state;
  const corner = toLevel(view, start);
  return {
    move(screen) {
      const box = spanning(corner, toLevel(store.state.view, screen));
      const boxed = store.state.draft.rooms.filter((room) => intersects(box, roomRect(room))).map(({ id }) => id);
      const ids = [...new Set([...selection, ...boxed])];
      if (String(ids) !== String(store.state.selection)) select(store, ids);
      store.update({ overlay: { box } });
    },
    click() {
      if (!room) return;
      select(store, selection.includes(room.id) ? selection.filter((id) => id !== room.id) : [...selection, room.id]);
    },
    cancel: () => select(store, selection),
  };
}

/**
 * Goes to the nearest room on one side of the current one. With no current one, to the room nearest the view's middle.
 * @type {(store: Store, side: Side, extend: boolean) => void}
 */
export function selectToward(store, side, extend) {
  const { draft, selection, view } = store.state;
  const current = currentRoom(store);
  const from = current ? centre(roomRect(current)) : toLevel(view, middle(view));
  const next = nearestToward(draft.rooms, (room) => centre(roomRect(room)), from, current && side);
  if (next) goTo(store, [...(extend ? selection.filter((id) => id !== next.id) : []), next.id]);
}

/**
 * The nearest that lies to one side of a point, or with no side, the nearest of all.
 * @type {<T>(items: T[], placeOf: (item: T) => Point, from: Point, side?: Side) => T | undefined}
 */
export function nearestToward(items, placeOf, from, side) {
  /** @param {(typeof items)[number]} item */
  function cost(item) {
    const { x, y } = minus(placeOf(item), from);
    if (!side) return distance({ x, y });
    const way = OUTWARD[side];
    const ahead = x * way.x + y * way.y;
    return ahead > 0 ? ahead + 2 * Math.abs(x * way.y + y * way.x) : Infinity;
  }
  return items.filter((item) => cost(item) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

/**
 * Steps through the current room's doors, and then back to the room.
 * @type {(store: Store) => void}
 */
export function selectNextDoor(store) {
  const room = currentRoom(store);
  if (!room) return;
  const chosen = chosenDoor(store.state);
  const doors = store.state.report.doors.filter(({ roomId }) => roomId === room.id);
  const next = doors[doors.findIndex((door) => door === chosen) + 1];
  if (next) selectDoor(store, next);
  else select(store, [room.id]);
}

/** @type {(store: Store) => Room | undefined} */
function currentRoom(store) {
  const { selection, selectedDoor } = store.state;
  return lastOf(store, selectedDoor ? [selectedDoor.roomId] : selection);
}

/** @type {(store: Store, ids: string[]) => Room | undefined} */
const lastOf = (store, ids) => store.state.draft.rooms.find(({ id }) => id === ids.at(-1));
