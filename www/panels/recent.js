// The list of the levels that are autosaved in this browser.
import { plural } from "../base/format.js";
import { create, find } from "../dom/index.js";
import { deleteRecord, hasChanges, listRecords } from "../store/records.js";
import { mountMenu } from "./toolbar.js";

/** @import { Autosave } from "../store/autosave.js" */
/** @import { LevelRecord, UnreadableRecord } from "../store/records.js" */

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** @type {(autosave: Autosave, mayLeave: () => Promise<boolean>) => void} */
export function mountRecent(autosave, mayLeave) {
  const menu = create("div", { id: "recent", className: "menu", popover: "auto" });
  const opener = create("button", { title: "The levels that are autosaved in this browser" }, "Recent");
  opener.setAttribute("popovertarget", menu.id);
  find("#file", HTMLElement).after(opener, menu);

  /** @param {LevelRecord | UnreadableRecord} record */
  function createRow(record) {
    const { key, work } = record;
    const name = work?.name ?? "Unreadable autosave";
    const isOpen = key === autosave.openKey;
    const open = async () => isOpen || ((autosave.flush() || (await mayLeave())) && autosave.open(key));
    const remove = () => {
      const isSafe = work && !hasChanges(work);
      if (isSafe || confirm(`Delete ${name} from this browser? Its unsaved changes will be lost.`)) deleteRecord(key);
    };
    return create(
      "div",
      {},
      create("button", { className: "level", onclick: open }, name, create("small", {}, describe(record, isOpen))),
      isOpen
        ? ""
        : create("button", { className: "delete", ariaLabel: `Delete ${name}`, title: "Delete", onclick: remove }, "×"),
    );
  }

  menu.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    autosave.flush();
    try {
      menu.replaceChildren(...listRecords().map(createRow));
    } catch {
      // The storage is blocked, and the autosave has said so.
    }
  });
  mountMenu(menu.id);
}

/** @type {(record: LevelRecord | UnreadableRecord, isOpen: boolean) => string} */
function describe({ work, editedAt }, isOpen) {
  const facts = [
    isOpen && "Open here",
    work && plural(work.rooms.filter((room) => !room?.generated).length, "room"),
    work && hasChanges(work) && "unsaved",
    editedAt && TIME.format(editedAt),
  ];
  return facts.filter(Boolean).join(" · ");
}
