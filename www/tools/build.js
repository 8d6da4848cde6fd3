// Making rooms and connections.
import { OUTWARD, boundsOf, centre, distance, edgePoint, minus, roomRect, shifted } from "../base/rect.js";
import { middle, toLevel } from "../base/viewport.js";
import { grantedSize, moveToTouch } from "../draft/ask.js";
import { addRoom, connect, connectFreely, duplicateRooms, freshId } from "../edits/index.js";
import { offsetToFreeSpace, positionBeside } from "../edits/space.js";
import { roomAt, stackedRooms } from "../store/stacking.js";
import { selectedRooms } from "../store/state.js";
import { goTo, select } from "./select.js";
import { roundTo, snapStep } from "./snap.js";

/** @import { Point, Room, Side } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { State } from "../store/state.js" */
/** @import { Shape } from "../draft/ask.js" */
/** @import { Gesture } from "./gestures.js" */

/** Bounds the search for a free wall in a large level. */
const MAX_HOSTS = 20;

/**
 * Adds a room about a point of the canvas, or without one, where it can be connected.
 * @type {(store: Store, screen?: Point) => void}
 */
export function addRoomAt(store, screen) {
  const { state } = store;
  const room = newRoom(state, screen ?? middle(state.view));
  const position = screen ? room.position : freePosition(state, room);
  const id = freshId(state.draft, "room");
  if (store.edit((draft) => addRoom(draft, { id, position }))) goTo(store, [id]);
}

/**
 * Against the selected room, or else against the nearest one in sight, or else in the nearest free space.
 * @type {(state: State, room: Shape) => Point}
 */
function freePosition(state, room) {
  /** @param {Room} other */
  const away = (other) => distance(centre(roomRect(other)), centre(roomRect(room)));
  const hosts = [...selectedRooms(state), ...stackedRooms(state).sort((a, b) => away(a) - away(b))];
  for (const host of hosts.filter(({ generated }) => !generated).slice(0, MAX_HOSTS)) {
    const position = positionBeside(state.draft, room, host);
    if (position) return position;
  }
  return shifted(room, offsetToFreeSpace(state.draft, roomRect(room))).position;
}

/** @type {(store: Store) => void} */
export function duplicateSelection(store) {
  const { state } = store;
  const offset = offsetToFreeSpace(state.draft, boundsOf(selectedRooms(state)));
  if (!store.edit((draft) => duplicateRooms(draft, state.selection, offset))) return;
  const old = new Set(state.draft.rooms.map(({ id }) => id));
  const copies = store.state.draft.rooms.map(({ id }) => id).filter((id) => !old.has(id));
  goTo(store, copies);
}

/** @type {(store: Store) => void} */
export function connectSelection(store) {
  const [room, other] = selectedRooms(store.state);
  store.edit((draft) => connectFreely(draft, room.id, other.id));
}

/** @type {typeof connect} Refuses a connection that there is already, where `connect` does nothing. */
export function connectAnew(draft, id, side, otherId) {
  const next = connect(draft, id, side, otherId);
  if (next === draft) throw new Error(`"${id}" already has "${otherId}" to its ${side}.`);
  return next;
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
