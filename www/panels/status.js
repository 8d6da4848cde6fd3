// The read-outs round the canvas: the file's name, the zoom, the totals and the room under the pointer.
import { formatSize, plural } from "../base/format.js";
import { sizeInTiles } from "../base/rect.js";
import { setShown, setText } from "../dom/index.js";

/** @import { Room } from "../../src/js/index.js" */
/** @import { Workspace } from "../store/workspace.js" */

/** @type {(workspace: Workspace) => void} */
export function mountStatus(workspace) {
  workspace.watch(["draft", "unsaved"], ({ draft, unsaved }) => {
    const title = `${unsaved ? "• " : ""}${draft.name} – doorwright`;
    if (document.title !== title) document.title = title;
    setText("#file-name", draft.name);
    setShown("#unsaved", unsaved);
  });
  workspace.watch(["view"], ({ view }) => setText("#zoom", `${Math.round(view.zoom * 100)}%`));

  const store = workspace.scenario;
  store.watch(["draft"], ({ draft, report }) => {
    const connections = new Set(report.doors.map(({ id }) => id)).size;
    setShown("#empty", draft.rooms.length === 0);
    setText("#totals", `${plural(draft.rooms.length, "room")} · ${plural(connections, "connection")}`);
  });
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
