// The list of keys and gestures, and the hint for a first visit.
import { create, find, onClick, onKey, setShown } from "../dom/index.js";
import { COMMANDS, GESTURES } from "../tools/commands.js";

const HINT_KEY = "doorwright.hint-seen";

const PAGE_KEYS = [
  { label: "Rename", keys: ["F2"] },
  { label: "Open", keys: ["Ctrl+O"] },
  { label: "Open the clipboard's scenario", keys: ["Ctrl+V"] },
  { label: "Save", keys: ["Ctrl+S"] },
  { label: "This list", keys: ["?"] },
];

export function mountHelp() {
  const dialog = find("#help", HTMLDialogElement);
  const control = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl+";
  /** @param {string} key */
  const cap = (key) => create("kbd", {}, key.replace("Ctrl+", control));

  for (const { how, does } of GESTURES) {
    find("#help-gestures", HTMLElement).append(create("dt", {}, how), create("dd", {}, does));
  }
  for (const { label, keys } of [...COMMANDS, ...PAGE_KEYS]) {
    find("#help-keys", HTMLElement).append(create("dt", {}, ...keys.map(cap)), create("dd", {}, label));
  }
  onClick("#show-help", () => dialog.showModal());
  onKey("?", () => dialog.showModal());
}

export function mountHint() {
  try {
    setShown("#hint", !localStorage.getItem(HINT_KEY));
  } catch {
    setShown("#hint", true);
  }
  onClick("#hint-close", () => {
    setShown("#hint", false);
    try {
      localStorage.setItem(HINT_KEY, "yes");
    } catch {
      // With no storage, every visit is the first.
    }
  });
}
