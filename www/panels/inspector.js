// Shows what is selected: one room, several, or a door.
import { plural } from "../base/format.js";
import { create, find, onClick, setShown, setText } from "../dom/index.js";
import { slideDoor } from "../edits/index.js";
import { chosenDoor, selectedRooms } from "../store/state.js";
import { allowedSlots } from "../tools/ask.js";
import { goTo } from "../tools/select.js";
import { mountConnections } from "./connections.js";
import { mountRoomFields } from "./room-fields.js";

/** @import { Door, Room } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */

/** @type {(store: Store) => void} */
export function mountInspector(store) {
  const showFields = mountRoomFields(store);
  const showConnections = mountConnections(store);
  const showDoor = mountDoor(store);

  store.watch(["draft", "selection", "selectedDoor"], (state) => {
    const door = chosenDoor(state);
    const rooms = door ? [] : selectedRooms(state);
    setText("#inspector-title", door ? "Door" : titleOf(rooms));
    setShown("#no-selection", !door && rooms.length === 0);
    setShown("#door", Boolean(door));
    setShown("#room", rooms.length === 1);
    setShown("#room-actions", rooms.length > 0);
    setShown("#group", rooms.length > 1);
    setShown("#group-pin", rooms.length > 1);
    setShown("#group-connect", rooms.length === 2);
    if (door) showDoor(door);
    else if (rooms.length > 1) showGroup(rooms);
    else if (rooms.length === 1) {
      showFields(rooms[0]);
      showConnections(rooms[0]);
    }
  });
}

/** @type {(rooms: Room[]) => string} */
function titleOf(rooms) {
  if (rooms.length === 0) return "Selection";
  if (rooms.length > 1) return plural(rooms.length, "room");
  return rooms[0].generated ? "Generated hallway (an edit adopts it)" : "Room";
}

/** @param {Room[]} rooms */
function showGroup(rooms) {
  const names = rooms.slice(0, 12).map(({ id }) => id);
  const rest = rooms.length - names.length;
  setText("#group", names.join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en")} more` : ""));
  setText("#group-pin", rooms.every(({ pinned }) => pinned) ? "Unpin" : "Pin");
}

/** @type {(store: Store) => (door: Door) => void} */
function mountDoor(store) {
  const slots = find("#door-slot", HTMLSelectElement);
  /** @type {Door} */
  let shown;

  onClick("#door-from", () => goTo(store, [shown.roomId]));
  onClick("#door-to", () => goTo(store, [shown.connectedRoom]));
  slots.addEventListener("change", () => {
    const slot = slots.value === "" ? null : Number(slots.value);
    store.edit((draft) => slideDoor(draft, shown.roomId, shown.direction, shown.connectedRoom, slot));
  });

  return (door) => {
    const { roomId, direction, connectedRoom, locked, lockType, requires } = (shown = door);
    const { rooms, tileSize } = store.state.draft;
    setText("#door-from", `${roomId}, ${direction} wall`);
    setText("#door-to", connectedRoom);
    setText("#door-lock", locked ? [lockType ?? "Locked", requires].flat().filter(Boolean).join(" · ") : "None");

    // Working out the slots is too slow for every step of a drag.
    if (store.state.draft !== store.committed) return;
    const settings = rooms.find(({ id }) => id === roomId)?.doors ?? [];
    const slot = settings.find(
      (one) => one.connectedRoom === connectedRoom && (one.direction ?? direction) === direction,
    )?.slot;
    const unit = direction === "north" || direction === "south" ? "Column" : "Row";
    const choices = new Set([...allowedSlots(rooms, door, tileSize), ...(slot === undefined ? [] : [slot])]);
    slots.replaceChildren(
      create("option", { value: "" }, "Automatic"),
      ...[...choices].map((one) => create("option", { value: String(one), selected: one === slot }, `${unit} ${one}`)),
    );
  };
}
