// The inspector's fields for one room. Each is applied, as one undo step, on Enter or when it is left.
import { sizeInTiles } from "../base/rect.js";
import { find, onKey, setShown, suggest } from "../dom/index.js";
import { moveRooms, renameRoom, resizeRoom, setLock, setPinned, setStart, setType } from "../edits/index.js";
import { select } from "../tools/select.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "../store/index.js" */

/**
 * @typedef {object} Field
 * @property {(room: Room, draft: Draft) => string | number | boolean} read
 * @property {(draft: Draft, room: Room, input: HTMLInputElement) => Draft} write
 */

/** @type {(side: "width" | "height") => Field} */
const sizeField = (side) => ({
  read: (room, draft) => sizeInTiles(room, draft.tileSize)[side],
  write(draft, room, { validity, valueAsNumber }) {
    if (!validity.valid) throw new Error(`A room's ${side} must be a whole number of tiles, above 0.`);
    const size = { ...sizeInTiles(room, draft.tileSize), [side]: valueAsNumber };
    return resizeRoom(draft, room.id, { position: room.position, ...size });
  },
});

/** @type {(axis: "x" | "y") => Field} */
const positionField = (axis) => ({
  read: ({ position }) => position[axis],
  write(draft, { id, position }, { validity, valueAsNumber }) {
    if (!validity.valid) throw new Error(`A room's ${axis} must be a number of pixels.`);
    return moveRooms(draft, new Map([[id, { ...position, [axis]: valueAsNumber }]]));
  },
});

/** @type {Record<string, Field>} */
const FIELDS = {
  "#room-name": { read: ({ id }) => id, write: (draft, { id }, { value }) => renameRoom(draft, id, value.trim()) },
  "#room-type": {
    read: ({ type }) => type ?? "",
    write: (draft, { id }, { value }) => setType(draft, id, value.trim() || null),
  },
  "#room-width": sizeField("width"),
  "#room-height": sizeField("height"),
  "#room-x": positionField("x"),
  "#room-y": positionField("y"),
  "#room-start": {
    read: ({ id }, { startRoom }) => id === startRoom,
    write(draft, { id }, { checked }) {
      if (!checked) throw new Error("A level needs a start room. To change it, tick Start room for another room.");
      return setStart(draft, id);
    },
  },
  "#room-pinned": {
    read: ({ pinned }) => Boolean(pinned),
    write: (draft, { id }, { checked }) => setPinned(draft, [id], checked),
  },
  "#room-locked": {
    read: ({ locked }) => Boolean(locked),
    write: (draft, room, { checked }) => setLock(draft, room.id, { ...room, locked: checked }),
  },
  "#lock-type": {
    read: ({ lockType }) => lockType ?? "",
    write: (draft, room, { value }) => setLock(draft, room.id, { ...room, lockType: value.trim() }),
  },
  "#lock-requires": {
    read: ({ requires }) => [requires ?? []].flat().join(", "),
    write(draft, room, { value }) {
      const ids = value.split(",").flatMap((id) => id.trim() || []);
      return setLock(draft, room.id, { ...room, requires: ids.length > 1 ? ids : ids[0] });
    },
  },
};

/**
 * Returns the function that shows a room.
 * @type {(store: Store) => (room: Room) => void}
 */
export function mountRoomFields(store) {
  const name = find("#room-name", HTMLInputElement);
  const fields = Object.entries(FIELDS).map(([id, field]) => ({ ...field, input: find(id, HTMLInputElement) }));
  /** @type {Room} */
  let shown;
  /** @type {HTMLInputElement | null} The field that has typing which is not applied yet. */
  let typing = null;

  /** @param {Room} room */
  function show(room) {
    if (room.id !== shown?.id) typing = null;
    shown = room;
    for (const { input, read } of fields) {
      const value = read(room, store.state.draft);
      if (typeof value === "boolean") input.checked = value;
      else if (input !== typing && input.value !== String(value)) input.value = String(value);
    }
    setShown("#lock", Boolean(room.locked));
  }

  for (const { input, write } of fields) {
    input.addEventListener("input", () => (typing = input));
    const apply = () => {
      if (typing !== input) return;
      typing = null;
      const id = input.value.trim();
      const isDone = store.edit((draft) => write(draft, shown, input));
      if (!isDone) show(shown);
      else if (input === name) select(store, [id]);
    };
    // After an undo, a browser sees no change in typing the undone value again, so Enter and leaving count too.
    for (const type of ["change", "blur"]) input.addEventListener(type, apply);
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") apply();
      if (key === "Enter" && input === name) find("#canvas", HTMLElement).focus();
      if (key !== "Escape") return;
      typing = null;
      show(shown);
    });
  }

  suggest("#room-type", () => store.state.draft.roomTypes);
  suggest("#lock-requires", () => store.state.draft.keys.map(({ id }) => id));
  onKey("F2", () => {
    name.focus();
    name.select();
  });
  return show;
}
