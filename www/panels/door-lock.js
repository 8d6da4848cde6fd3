// The inspector's button that unlocks the selected door.
import { create, find } from "../dom/index.js";
import { unlockDoor } from "../edits/index.js";
import { chosenDoor } from "../store/state.js";

/** @import { Store } from "../store/index.js" */

/** @param {Store} store */
export function mountDoorLock(store) {
  function unlock() {
    const door = chosenDoor(store.state);
    if (door) store.edit((draft) => unlockDoor(draft, door.roomId, door.direction, door.connectedRoom));
    find("#canvas", HTMLElement).focus();
  }
  const button = create("button", { id: "door-unlock", onclick: unlock }, "Unlock this door");
  const row = create("div", { className: "row wide" }, button);
  find("#door-lock", HTMLElement).after(row);
  store.watch(["draft", "selectedDoor"], (state) => (row.hidden = !chosenDoor(state)?.locked));
}
