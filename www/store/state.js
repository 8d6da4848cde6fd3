// What the editor's state holds, and what is selected in it.
import { isSameDoor, lists } from "../base/links.js";

/** @import { Door, Point, Room } from "../../src/js/index.js" */
/** @import { DoorName } from "../base/links.js" */
/** @import { Rect, Size } from "../base/rect.js" */
/** @import { Viewport } from "../base/viewport.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { KeyInRoom } from "../draft/level.js" */
/** @import { Report } from "../draft/report.js" */

/**
 * @typedef {object} State
 * @property {Draft} draft During a preview, its rooms are the preview's.
 * @property {Report} report Always the library's verdict on `draft`.
 * @property {KeyInRoom[]} keys
 * @property {Viewport} view
 * @property {string[]} selection Rooms' ids.
 * @property {DoorName | null} selectedDoor
 * @property {string | null} hovered A room's id.
 * @property {Overlay | null} overlay
 * @property {string | null} busy What the worker is doing.
 * @property {Notice | null} notice
 * @property {Typing | null} typing What the JSON view holds for this level that is not applied.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} unsaved
 */

/**
 * @typedef {object} Notice
 * @property {"error" | "info"} kind
 * @property {string} title
 * @property {unknown} detail A text, an error, or a list of them.
 * @property {boolean} [lasting] Any other notice is about the draft as it was, and goes when that changes.
 */

/** @typedef {[base: string, typed: string]} Typing `base` is the draft's text that it started from. */

/**
 * What a gesture shows while it lasts, in level pixels. Any overlay, even an empty one, hides the handles.
 * @typedef {object} Overlay
 * @property {Rect} [box] A selection box, or the room that a connection would lead to.
 * @property {[Point, Point]} [link] A connection that is being drawn.
 * @property {string} [caption] Written above the end of the link.
 * @property {[Point, Point][]} [guides] The walls that a room has snapped to.
 */

/** @type {Pick<State, "selection" | "selectedDoor" | "hovered">} */
export const NO_SELECTION = { selection: [], selectedDoor: null, hovered: null };

/** @type {(draft: Draft, size: Size) => State} */
export const initialState = (draft, size) => ({
  draft,
  report: { doors: [], diagnostics: [] },
  keys: [],
  view: { x: 0, y: 0, zoom: 1, ...size },
  ...NO_SELECTION,
  overlay: null,
  busy: null,
  notice: null,
  typing: null,
  canUndo: false,
  canRedo: false,
  unsaved: false,
});

/**
 * As much of the selection as `draft` still has.
 * @type {(state: State, draft: Draft) => typeof NO_SELECTION}
 */
export function selectionIn({ selection, selectedDoor: door, hovered }, draft) {
  const rooms = new Map(draft.rooms.map((room) => [room.id, room]));
  return {
    // The same list if it can be, because watchers compare by identity.
    selection: selection.every((id) => rooms.has(id)) ? selection : selection.filter((id) => rooms.has(id)),
    selectedDoor: door && lists(rooms.get(door.roomId), door.direction, door.connectedRoom) ? door : null,
    hovered: hovered !== null && rooms.has(hovered) ? hovered : null,
  };
}

/** @type {(state: State) => Room[]} */
export function selectedRooms({ draft, selection }) {
  const selected = new Set(selection);
  return draft.rooms.filter(({ id }) => selected.has(id));
}

/** @type {(state: State) => Door | undefined} */
export const chosenDoor = ({ report, selectedDoor }) =>
  selectedDoor ? report.doors.find((door) => isSameDoor(door, selectedDoor)) : undefined;
