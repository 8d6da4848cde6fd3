// The inspector's fields for one room.
import { requiredIds } from "../base/locks.js";
import { sizeInTiles } from "../base/rect.js";
import { find, onKey, setShown, setText, suggest } from "../dom/index.js";
import * as edits from "../edits/index.js";
import { select } from "../tools/select.js";
import { idsIn, mountFields, requiresIn } from "./fields.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Field } from "./fields.js" */

/** @type {(side: "width" | "height") => Field<Room>} */
const sizeField = (side) => ({
  read: (room, draft) => sizeInTiles(room, draft.tileSize)[side],
  write(draft, room, { validity, valueAsNumber }) {
    if (!validity.valid) throw new Error(`A room's ${side} must be a whole number of tiles, above 0.`);
    const size = { ...sizeInTiles(room, draft.tileSize), [side]: valueAsNumber };
    return edits.resizeRoom(draft, room.id, { position: room.position, ...size });
  },
});

/** @type {(axis: "x" | "y") => Field<Room>} */
const positionField = (axis) => ({
  read: ({ position }) => position[axis],
  write(draft, { id, position }, { validity, valueAsNumber }) {
    if (!validity.valid) throw new Error(`A room's ${axis} must be a number of pixels.`);
    return edits.moveRooms(draft, new Map([[id, { ...position, [axis]: valueAsNumber }]]));
  },
});

/** @type {Record<string, Field<Room>>} */
const FIELDS = {
  "#room-name": {
    read: ({ id }) => id,
    write: (draft, { id }, { value }) => edits.renameRoom(draft, id, value.trim()),
    onApplied: (store, id) => select(store, [id]),
  },
  "#room-type": {
    read: (room, draft) => edits.typesOf(draft, room).join(", "),
    // A type's own name may have a comma in it.
    write: (draft, { id }, { value }) =>
      edits.setType(draft, id, draft.roomTypes.includes(value) ? value : idsIn(value)),
  },
  "#room-width": sizeField("width"),
  "#room-height": sizeField("height"),
  "#room-x": positionField("x"),
  "#room-y": positionField("y"),
  "#room-start": {
    read: ({ id }, { startRoom }) => id === startRoom,
    write(draft, { id }, { checked }) {
      if (!checked) throw new Error("A level needs a start room. To change it, tick Start for another room.");
      return edits.setStart(draft, id);
    },
  },
  "#room-goal": {
    read: ({ id }, { goal }) => id === goal,
    write: (draft, { id }, { checked }) => edits.setGoal(draft, checked ? id : null),
  },
  "#room-pinned": {
    read: ({ pinned }) => Boolean(pinned),
    write: (draft, { id }, { checked }) => edits.setPinned(draft, [id], checked),
  },
  "#room-locked": {
    read: ({ locked }) => Boolean(locked),
    write: (draft, room, { checked }) => edits.setLock(draft, room.id, { ...room, locked: checked }),
  },
  "#lock-type": {
    read: ({ lockType }) => lockType ?? "",
    write: (draft, room, { value }) => edits.setLock(draft, room.id, { ...room, lockType: value.trim() }),
  },
  "#lock-requires": {
    read: (room) => requiredIds(room).join(", "),
    write: (draft, room, { value }) => edits.setLock(draft, room.id, { ...room, requires: requiresIn(value) }),
  },
  "#lock-consumes": {
    read: ({ consumes }) => Boolean(consumes),
    write: (draft, room, { checked }) => edits.setLock(draft, room.id, { ...room, consumes: checked }),
  },
  "#room-keys": {
    read: ({ id }, draft) => edits.keysInContent(draft, id).join(", "),
    write: (draft, { id }, { value }) => edits.setKeys(draft, id, idsIn(value)),
  },
};

/**
 * Returns the function that shows a room.
 * @type {(store: Store) => (room: Room) => void}
 */
export function mountRoomFields(store) {
  const showFields = mountFields(store, FIELDS, (a, b) => a.id === b.id);
  const name = find("#room-name", HTMLInputElement);

  name.addEventListener("keydown", ({ key }) => key === "Enter" && find("#canvas", HTMLElement).focus());
  suggest("#room-type", () => store.state.draft.roomTypes);
  suggest("#lock-requires", () => store.state.draft.level.keys.map(({ id }) => id));
  onKey("F2", () => {
    name.focus();
    name.select();
  });
  return (room) => {
    const others = keysAmongItems(store.state.draft, room.id);
    showFields(room);
    setShown("#chosen-type", edits.typesOf(store.state.draft, room).length > 1);
    setText("#chosen-type", `The layout chose ${room.type}.`);
    setShown("#lock", Boolean(room.locked));
    setShown("#other-keys", others.length > 0);
    setText("#other-keys", `Among its objects and people: ${others.join(", ")}`);
  };
}

/**
 * Describes a room's keys that are not in its content. They are part of the game's data, and are edited in the JSON.
 * @type {(draft: Draft, id: string) => string[]}
 */
function keysAmongItems({ level: { keys, content = [] } }, id) {
  const listed = content.filter(({ room }) => room === id);
  return keys
    .filter(
      (key) => key.room === id && !listed.some(({ key_id, x, y }) => key_id === key.id && x === key.x && y === key.y),
    )
    .map(({ id, behind }) => (behind ? `${id} (locked in)` : id));
}
