// The inspector's list of a room's connections, and the form that adds one.
import { endsOf, isSameDoor } from "../base/links.js";
import { create, find, suggest } from "../dom/index.js";
import { connect, disconnect } from "../edits/index.js";
import { goTo, selectDoor } from "../tools/select.js";

/** @import { Room, Side } from "../../src/js/index.js" */
/** @import { End } from "../base/links.js" */
/** @import { Store } from "../store/index.js" */

/**
 * Returns the function that shows a room.
 * @type {(store: Store) => (room: Room) => void}
 */
export function mountConnections(store) {
  const list = find("#connections", HTMLElement);
  const side = find("#connect-side", HTMLSelectElement);
  const other = find("#connect-room", HTMLInputElement);
  let roomId = "";
  let listed = "";

  suggest("#connect-room", () => store.state.draft.written.map(({ id }) => id).filter((id) => id !== roomId));
  find("#connect", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    if (store.edit((draft) => connect(draft, roomId, /** @type {Side} */ (side.value), other.value))) other.value = "";
  });

  return (room) => {
    roomId = room.id;
    // As written, so that a link through a hallway names the room at its far end.
    const ends = endsOf(store.state.draft.written.find(({ id }) => id === roomId) ?? room);
    if (listed === JSON.stringify(ends)) return;
    listed = JSON.stringify(ends);
    list.replaceChildren(...ends.map((end) => createRow(store, end)));
  };
}

/** @type {(store: Store, end: End) => HTMLElement} */
function createRow(store, { id, side, other }) {
  function follow() {
    const name = { roomId: id, direction: side, connectedRoom: other };
    const door = store.state.report.doors.find((door) => isSameDoor(door, name));
    if (door) selectDoor(store, door);
    else goTo(store, [other]);
    find(door ? "#door-slot" : "#canvas", HTMLElement).focus();
  }
  function remove() {
    store.edit((draft) => disconnect(draft, id, side, other));
    find("#connections", HTMLElement).focus();
  }
  return create(
    "li",
    {},
    create("span", {}, side),
    create("button", { className: "link", title: "Select the door", onclick: follow }, other),
    create("button", { ariaLabel: `Disconnect ${other}`, title: "Disconnect", onclick: remove }, "×"),
  );
}
