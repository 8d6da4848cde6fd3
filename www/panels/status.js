// The read-outs round the canvas: the file's name, the zoom, the totals and the room under the pointer.
import { find } from "../dom.js";
import { plural } from "../format.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Store } from "../store.js" */

/** @type {(store: Store) => void} */
export function mountStatus(store) {
  const fileName = find("#file-name", HTMLElement);
  const totals = find("#totals", HTMLElement);
  const zoom = find("#zoom", HTMLElement);
  const details = find("#room-details", HTMLElement);

  store.watch(["draft"], ({ draft, report }) => {
    const connections = new Set(report.doors.map(({ id }) => id)).size;
    document.title = `${draft.name} – doorwright`;
    fileName.textContent = draft.name;
    totals.textContent = `${plural(draft.rooms.length, "room")} · ${plural(connections, "connection")}`;
  });

  store.watch(["view"], ({ view }) => {
    zoom.textContent = `${Math.round(view.zoom * 100)}%`;
  });

  store.watch(["draft", "hovered", "selected"], ({ draft, hovered, selected }) => {
    const room = draft.rooms.find(({ id }) => id === (hovered ?? selected));
    details.textContent = room ? describe(room, draft.tileSize) : "Point at a room for its details";
  });
}

/** @type {(room: Room, tileSize: number) => string} */
function describe({ id, type, generated, position, dimensions, locked, lockType }, tileSize) {
  const facts = [
    id,
    generated ? "generated hallway" : type,
    `${dimensions.widthPx / tileSize} × ${dimensions.heightPx / tileSize} tiles`,
    `at (${position.x}, ${position.y}) px`,
    locked && (lockType ? `locked (${lockType})` : "locked"),
  ];
  return facts.filter(Boolean).join(" · ");
}
