// Making rooms and connections.
import { SIDES } from "../base/links.js";
import { OUTWARD, boundsOf, centre, distance, edgePoint, intersects, minus, plus, roomRect } from "../base/rect.js";
import { middle, toLevel } from "../base/viewport.js";
import { addRoom, connect, duplicateRooms, freshId } from "../edits/index.js";
import { roomAt } from "../store/stacking.js";
import { selectedRooms } from "../store/state.js";
import { grantedSize, moveToTouch } from "./ask.js";
import { goTo, select } from "./select.js";
import { gridStep, roundTo, shifted, snapStep } from "./snap.js";

/** @import { Point, Room, Side } from "../../src/js/index.js" */
/** @import { Rect } from "../base/rect.js" */
/** @import { Store } from "../store/index.js" */
/** @import { State } from "../store/state.js" */
/** @import { Shape } from "./ask.js" */
/** @import { Gesture } from "./pointer.js" */

/**
 * Adds a room about a point of the canvas, or without one, in free space near the middle.
 * @type {(store: Store, screen?: Point) => void}
 */
export function addRoomAt(store, screen) {
  const { state } = store;
  let room = newRoom(state, screen ?? middle(state.view));
  if (!screen) room = shifted(room, offsetToFreeSpace(state, roomRect(room)));
  const id = freshId(state.draft, "room");
  if (store.edit((draft) => addRoom(draft, { id, position: room.position }))) goTo(store, [id]);
}

/** @type {(store: Store) => void} */
export function duplicateSelection(store) {
  const { state } = store;
  const offset = offsetToFreeSpace(state, boundsOf(selectedRooms(state)));
  if (!store.edit((draft) => duplicateRooms(draft, state.selection, offset))) return;
  const old = new Set(state.draft.rooms.map(({ id }) => id));
  const copies = store.state.draft.rooms.map(({ id }) => id).filter((id) => !old.has(id));
  goTo(store, copies);
}

/**
 * Connects the two selected rooms by the walls that are nearest to touching.
 * @type {(store: Store) => void}
 */
export function connectSelection(store) {
  const [room, other] = selectedRooms(store.state);
  /** @param {Side} side */
  const gap = (side) => distance(moveToTouch(room, side, other, store.state.draft.tileSize) ?? { x: Infinity, y: 0 });
  const side = SIDES.reduce((a, b) => (gap(b) < gap(a) ? b : a));
  store.edit((draft) => connect(draft, room.id, side, other.id));
}

/**
 * Draws a connection from a wall to another room, or to a new one. A click is a drop where the handle is.
 * @type {(store: Store, start: Point, room: Room, side: Side) => Gesture}
 */
export function dragLink(store, start, room, side) {
  const from = edgePoint(roomRect(room), OUTWARD[side]);
  let target = linkTarget(store.state, start, false, room, side);
  function drop() {
    const { id: otherId = freshId(store.state.draft, "room"), position } = target;
    if (otherId === room.id) return;
    store.edit((draft) =>
      connect(target.id === undefined ? addRoom(draft, { id: otherId, position }) : draft, room.id, side, otherId),
    );
    if (store.state.draft.rooms.some(({ id }) => id === otherId)) select(store, [otherId]);
  }
  return {
    move(screen, free) {
      target = linkTarget(store.state, screen, free, room, side);
      const caption = target.id === undefined ? "New room" : "Connect";
      const aim = target.id === room.id ? {} : { box: roomRect(target), caption };
      store.update({ overlay: { link: [from, toLevel(store.state.view, screen)], ...aim } });
    },
    drop,
    // A handle may lie over a neighbour, and a click that was meant to select it must not change the level.
    click: () => (target.id === undefined ? drop() : select(store, [target.id])),
  };
}

/**
 * The room under the pointer, or else a new one, without an id, which goes against the wall if it is near.
 * @type {(state: State, screen: Point, free: boolean, room: Room, side: Side) => Shape & { id?: string }}
 */
function linkTarget(state, screen, free, room, side) {
  const existing = roomAt(state, screen);
  if (existing) return existing;
  const { tileSize } = state.draft;
  const fresh = newRoom(state, screen, free ? { x: tileSize, y: tileSize } : undefined);
  const move = free ? null : moveToTouch(room, side, fresh, tileSize);
  return move && distance(move) < fresh.dimensions.widthPx ? shifted(fresh, minus({ x: 0, y: 0 }, move)) : fresh;
}

/** @type {(state: State, screen: Point, step?: Point) => Shape} */
function newRoom({ draft, view }, screen, step = snapStep(draft.tileSize)) {
  const dimensions = grantedSize(draft.tileSize);
  const half = centre(roomRect({ position: { x: 0, y: 0 }, dimensions }));
  return { position: roundTo(minus(toLevel(view, screen), half), step), dimensions };
}

/**
 * The shortest move by grid units, in a straight line, that takes `rect` clear of every room.
 * @type {(state: State, rect: Rect) => Point}
 */
function offsetToFreeSpace({ draft }, rect) {
  const step = gridStep(draft.tileSize);
  const taken = draft.rooms.map(roomRect);
  for (let units = 0; ; units++) {
    for (const { x, y } of [OUTWARD.east, OUTWARD.south, OUTWARD.west, OUTWARD.north]) {
      const offset = { x: x * units * step.x, y: y * units * step.y };
      const moved = { ...rect, ...plus(rect, offset) };
      if (!taken.some((other) => intersects(other, moved))) return offset;
    }
  }
}
