// What the buttons and keys do. The toolbar, the keyboard and the help are all built from these lists.
import { adoptHallways, deleteRooms, disconnect, setPinned } from "../edits/index.js";
import { layOut } from "../store/layout.js";
import { artOf, selectedRooms } from "../store/state.js";
import { addRoomAt, connectSelection, duplicateSelection } from "./build.js";
import { select, selectNextDoor } from "./select.js";
import { zoom } from "./view.js";

/** @import { Store } from "../store/index.js" */
/** @import { State } from "../store/state.js" */
/** @import { AnyStore } from "../store/workspace.js" */

/**
 * @template {AnyStore} S
 * @typedef {object} Command
 * @property {string} id
 * @property {string} label
 * @property {string[]} keys Such as "Ctrl+Shift+Z". Command does for Ctrl.
 * @property {(state: S["state"]) => boolean} enabled
 * @property {string} [needs] What to say if it is tried while it is not enabled.
 * @property {(state: S["state"]) => boolean} [isOn] For a switch.
 * @property {(store: S) => unknown} run
 */

export const always = () => true;
/** @param {State} state */
const hasRooms = ({ draft }) => draft.rooms.length > 0;
/** @param {State} state */
const roomsSelected = ({ selection }) => selection.length > 0;
/** @param {State} state */
const anySelected = (state) => roomsSelected(state) || state.selectedDoor !== null;

/** @type {Command<AnyStore>[]} Those of both views. */
export const COMMON_COMMANDS = [
  { id: "undo", label: "Undo", keys: ["Ctrl+Z"], enabled: ({ canUndo }) => canUndo, run: (store) => store.undo() },
  {
    id: "redo",
    label: "Redo",
    keys: ["Ctrl+Shift+Z", "Ctrl+Y"],
    enabled: ({ canRedo }) => canRedo,
    run: (store) => store.redo(),
  },
  { id: "fit", label: "Fit to view", keys: ["F"], enabled: always, run: (store) => store.fit() },
  { id: "zoom-in", label: "Zoom in", keys: ["+", "="], enabled: always, run: (store) => zoom(store, 1) },
  { id: "zoom-out", label: "Zoom out", keys: ["-"], enabled: always, run: (store) => zoom(store, -1) },
];

/** @type {Command<Store>[]} */
export const COMMANDS = [
  { id: "add", label: "Add a room", keys: ["N"], enabled: always, run: addRoomAt },
  { id: "duplicate", label: "Duplicate", keys: ["Ctrl+D"], enabled: roomsSelected, run: duplicateSelection },
  { id: "delete", label: "Delete or disconnect", keys: ["Delete", "Backspace"], enabled: anySelected, run: remove },
  {
    id: "connect",
    label: "Connect two selected rooms",
    keys: ["C"],
    enabled: ({ selection }) => selection.length === 2,
    needs: "Select two rooms to connect them: Shift + click, or Shift + Alt + arrows.",
    run: connectSelection,
  },
  { id: "pin", label: "Pin or unpin", keys: ["P"], enabled: roomsSelected, run: togglePins },
  { id: "select-all", label: "Select all", keys: ["Ctrl+A"], enabled: hasRooms, run: selectAll },
  { id: "next-door", label: "Select the room's next door", keys: ["D"], enabled: anySelected, run: selectNextDoor },
  ...COMMON_COMMANDS,
  {
    id: "art",
    label: "Show the art or the plan",
    keys: ["A"],
    enabled: (state) => state.typeArt.size > 0 && state.draft.rooms.some((room) => artOf(state, room)),
    needs: "No room has art yet. Drop the Tiled maps of the rooms' types here, with their images.",
    run: toggleArt,
    isOn: ({ showsArt }) => showsArt,
  },
  {
    id: "lay-out",
    label: "Lay out what does not fit",
    keys: ["L"],
    enabled: (state) => hasRooms(state) && state.busy === null,
    run: layOut,
  },
  {
    id: "adopt-hallways",
    label: "Adopt the hallways as rooms",
    keys: ["H"],
    enabled: ({ draft }) => draft.rooms.some(({ generated }) => generated),
    run: (store) => store.edit(adoptHallways),
  },
];

export const GESTURES = [
  { how: "Drag a room", does: "Move the selection" },
  { how: "Drop a room on another", does: "Connect them, on any side" },
  { how: "Alt + drag", does: "Move without snapping or connecting" },
  { how: "Drag a corner", does: "Resize" },
  { how: "Drag a wall's +", does: "Connect to a room, or make one" },
  { how: "Drag a door", does: "Slide it along its wall" },
  { how: "Double-click a door", does: "Let it find its own place" },
  { how: "Double-click the background", does: "Add a room" },
  { how: "Shift + click, or long press", does: "Add to the selection" },
  { how: "Shift + drag, or long press and drag", does: "Select by a box" },
  { how: "Drag the background, or right-drag", does: "Pan" },
  { how: "Drag to the map's edge", does: "Pan, and carry on" },
  { how: "Scroll or pinch", does: "Zoom" },
  { how: "Arrows", does: "Nudge by a tile, or pan" },
  { how: "Shift + arrows", does: "Nudge by a grid unit" },
  { how: "Alt + arrows", does: "Go to the next room; Shift adds it" },
  { how: "Esc", does: "Cancel, or select nothing" },
];

/** @param {AnyStore} store */
export function toggleArt(store) {
  store.update({ showsArt: !store.state.showsArt });
}

/** @param {Store} store */
function remove(store) {
  const { selection, selectedDoor: door } = store.state;
  store.edit((draft) =>
    door ? disconnect(draft, door.roomId, door.direction, door.connectedRoom) : deleteRooms(draft, selection),
  );
}

/** @param {Store} store */
function togglePins(store) {
  const pinned = selectedRooms(store.state).some((room) => !room.pinned);
  store.edit((draft) => setPinned(draft, store.state.selection, pinned));
}

/** @param {Store} store */
function selectAll(store) {
  const ids = store.state.draft.rooms.map(({ id }) => id);
  select(store, ids);
}
