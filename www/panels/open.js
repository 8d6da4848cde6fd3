// The ways to start on another scenario: New, the picker, a drop, a paste and the examples.
import { find, isInField, isScenarioCovered, onClick, onKey, setText } from "../dom/index.js";
import { newFile, openFile } from "../store/files.js";
import { addMaps, isMap } from "./maps.js";
import { save } from "./save.js";

/** @import { Store } from "../store/index.js" */
/** @import { JsonView } from "./json.js" */

/** @type {(store: Store, json: JsonView) => void} */
export function mountOpening(store, json) {
  const picker = find("#file", HTMLInputElement);

  /** @param {() => unknown} load */
  async function replace(load) {
    if (!(await mayReplace(store, json))) return;
    const before = store.committed;
    await load();
    if (store.committed !== before) json.discard();
  }

  /** @type {(name: string, text: string | Promise<string>) => unknown} */
  function open(name, text) {
    // The store reports a failed read, but only once the question has been answered.
    Promise.resolve(text).catch(() => {});
    return replace(() => openFile(store, name, text));
  }

  /** @param {File | undefined} file */
  const openFromDisk = (file) => file && open(file.name, readExactly(file));

  onClick("#new", () => replace(() => newFile(store)));
  onClick("#open", () => picker.click());
  onKey("Ctrl+O", () => picker.click());
  picker.addEventListener("change", () => {
    openFromDisk(picker.files?.[0]);
    // Choosing the same file again would fire no event.
    picker.value = "";
  });
  for (const button of find("#examples", HTMLElement).querySelectorAll("button")) {
    button.addEventListener("click", () => open(button.value, fetchExample(button.value)));
  }

  addEventListener("paste", (event) => {
    if (isInField(event) || isScenarioCovered()) return;
    const text = event.clipboardData?.getData("text/plain");
    if (event.clipboardData?.files[0]) openFromDisk(event.clipboardData.files[0]);
    else if (text) open("pasted.json", text);
  });

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) document.body.classList.remove("dropping");
  });
  addEventListener("drop", async (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const areMaps = await Promise.all(files.map(isMap));
    const maps = files.filter((_, at) => areMaps[at]);
    const scenario = files[areMaps.indexOf(false)];
    const before = store.committed;
    await openFromDisk(scenario);
    // Maps that come with a scenario are meant for it, and not for the one that it failed to replace.
    if (maps.length === 0 || (scenario && store.committed === before)) return;
    await json.apply();
    await addMaps(store, maps);
  });
}

/**
 * Undo brings replaced work back, but the autosave holds only one file, so unsaved work is asked about.
 * @type {(store: Store, json: JsonView) => Promise<boolean>}
 */
async function mayReplace(store, json) {
  const dialog = find("#confirm", HTMLDialogElement);
  await json.apply();
  if (dialog.open) return false;
  if (!store.state.unsaved && !json.pending) return true;
  setText("#confirm-title", `Save the changes to ${store.state.draft.name}?`);
  setText(
    "#confirm-text",
    json.pending
      ? "The JSON view has typing that is not applied. It cannot be saved, and will be discarded."
      : "If you don't, Undo brings them back until this page is closed or reloaded.",
  );
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((done) => dialog.addEventListener("close", done, { once: true }));
  return dialog.returnValue === "save" ? save(store, json) : dialog.returnValue === "skip";
}

/**
 * `File.text` drops a byte order mark and replaces bad bytes, so saving would change the file.
 * @type {(file: File) => Promise<string>}
 */
async function readExactly(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error("It is not UTF-8 text. If it is a scenario, convert it to UTF-8 and open it again.");
  }
}

/** @type {(name: string) => Promise<string>} */
export async function fetchExample(name) {
  const response = await fetch(new URL(`../examples/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  return response.text();
}
