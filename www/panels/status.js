// The read-outs round the canvas: the file's name, the zoom, the totals and the room under the pointer.
import { formatSize, plural } from "../base/format.js";
import { sizeInTiles } from "../base/rect.js";
import { setShown, setText } from "../dom/index.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */

/** @type {(store: Store) => void} */
export function mountStatus(store) {
  store.watch(["draft", "unsaved"], ({ draft, report, unsaved }) => {
    const connections = new Set(report.doors.map(({ id }) => id)).size;
    const title = `${unsaved ? "• " : ""}${draft.name} – doorwright`;
    if (document.title !== title) document.title = title;
    setText("#file-name", draft.name);
    setShown("#unsaved", unsaved);
    setShown("#empty", draft.rooms.length === 0);
    setText("#totals", `${plural(draft.rooms.length, "room")} · ${plural(connections, "connection")}`);
  });

  store.watch(["view"], ({ view }) => setText("#zoom", `${Math.round(view.zoom * 100)}%`));

  store.watch(["draft", "hovered", "selection"], ({ draft, hovered, selection }) => {
    const room = draft.rooms.find(({ id }) => id === (hovered ?? selection.at(-1)));
    setText("#room-details", room ? describe(room, draft.tileSize) : "");
  });
}

/** @type {(room: Room, tileSize: number) => string} */
function describe({ id, type, generated, position, dimensions, locked, lockType }, tileSize) {
  const facts = [
    id,
    generated ? "generated hallway" : type,
    `${formatSize(sizeInTiles({ dimensions }, tileSize))} tiles`,
    `at (${position.x}, ${position.y}) px`,
    locked && (lockType ? `locked (${lockType})` : "locked"),
  ];
  return facts.filter(Boolean).join(" · ");
}
