// The buttons that run commands, and the menus.
import { find, onClick } from "../dom/index.js";
import { setOpenHallways } from "../edits/index.js";
import { shuffle } from "../store/layout.js";
import { COMMANDS } from "../tools/commands.js";

/** @import { Store } from "../store/index.js" */
/** @import { State } from "../store/state.js" */

/** In CSS pixels: the space that a menu is left on a narrow screen, and the gap round it. */
const MENU_WIDTH = 300;
const GAP = 4;

/** @type {(store: Store) => void} */
export function mountToolbar(store) {
  for (const button of document.querySelectorAll("button")) {
    const command = COMMANDS.find(({ id }) => id === button.dataset.command);
    if (!command) continue;
    // Not `disabled`, which would drop the keyboard's focus at the last Undo.
    const show = (/** @type {State} */ state) => (button.ariaDisabled = String(!command.enabled(state)));
    button.title = `${command.label} (${command.keys[0]})`;
    button.addEventListener("click", () => command.enabled(store.state) && command.run(store));
    store.watch(["draft", "selection", "selectedDoor", "busy", "canUndo", "canRedo"], show);
    show(store.state);
  }
  onClick("#shuffle", () => store.state.busy ?? shuffle(store));
  const open = find("#open-hallways", HTMLButtonElement);
  onClick("#open-hallways", () => store.edit((draft) => setOpenHallways(draft, !draft.openHallways)));
  store.watch(["draft"], ({ draft }) => (open.ariaPressed = String(draft.openHallways)));
  for (const id of ["examples", "exports"]) mountMenu(id);
}

/** @param {string} id */
export function mountMenu(id) {
  const menu = find(`#${id}`, HTMLElement);
  const opener = find(`[popovertarget=${id}]`, HTMLButtonElement);

  menu.addEventListener("beforetoggle", () => {
    const { left, bottom } = opener.getBoundingClientRect();
    const start = Math.max(GAP, Math.min(left, innerWidth - MENU_WIDTH - GAP));
    Object.assign(menu.style, { left: `${start}px`, top: `${bottom + GAP}px` });
    menu.querySelector("button")?.toggleAttribute("autofocus", true);
  });
  menu.addEventListener("click", () => menu.hidePopover(), { capture: true });
  menu.addEventListener("keydown", (event) => {
    // The map would take these keys too.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const items = [...menu.querySelectorAll("button")];
    if (step) items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
  });
}
