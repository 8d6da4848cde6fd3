// Saving the scenario and exporting the level. Each is a download, but for the file of `doorwright edit`.
import { download, jsonBlob } from "../dom/download.js";
import { find, onClick, onKey } from "../dom/index.js";
import { levelOf } from "../draft/level.js";
import { renderPng } from "../render/png.js";
import { saveFile } from "../store/files.js";
import { writeServedFile } from "../store/served-file.js";

/** @import { Store } from "../store/index.js" */
/** @import { JsonView } from "./json.js" */

/** @type {(store: Store, json: JsonView) => void} */
export function mountSaving(store, json) {
  const stem = () => store.state.draft.name.replace(/\.jsonc?$/i, "");

  store.watch(["draft"], ({ draft }) => {
    find("#save", HTMLElement).title =
      `${draft.isServed ? `Write to ${draft.name}` : "Download the scenario"} (Ctrl+S)`;
  });
  onClick("#save", () => save(store, json));
  onKey("Ctrl+S", () => {
    // A field of the inspector is applied when it is left.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement) field.blur();
    save(store, json);
  });
  onClick("#export-png", () => exportAs(store, `${stem()}.png`, () => renderPng(store.state)));
  onClick("#export-json", () =>
    exportAs(store, `${stem()}.level.json`, () => {
      const level = levelOf(store.state);
      const text = "The export holds what is on the screen, with its diagnostics and `ok: false`.";
      if (!level.ok) store.inform("The level has errors", text);
      return jsonBlob(`${JSON.stringify(level, null, 2)}\n`);
    }),
  );
}

/** A save waits for the one before it, whose text is the one that it replaces. */
let lastSave = Promise.resolve(true);

/**
 * Says whether the file was written.
 * @type {(store: Store, json: JsonView) => Promise<boolean>}
 */
export function save(store, json) {
  const start = () => saveNow(store, json);
  return (lastSave = lastSave.then(start, start));
}

/** @type {(store: Store, json: JsonView) => Promise<boolean>} */
async function saveNow(store, json) {
  await json.apply();
  const { name, isServed } = store.committed;
  const deliver = isServed ? writeBack : download;
  if (!(await tryWriting(store, name, () => saveFile(store, (text) => deliver(name, jsonBlob(text)))))) return false;
  if (json.pending) {
    const text = "The JSON view has typing that is not applied yet. The file holds the level as the map shows it.";
    store.complain("Saved without your typing", text);
  }
  return true;
}

/** @type {(name: string, blob: Blob) => Promise<void>} */
async function writeBack(name, blob) {
  try {
    await writeServedFile(blob);
  } catch (error) {
    download(name, blob);
    const { message } = /** @type {Error} */ (error);
    throw new Error(`${message} Your version is still open here, and a copy was downloaded.`, { cause: error });
  }
}

/** @type {(store: Store, name: string, make: () => Blob | Promise<Blob>) => Promise<boolean>} */
const exportAs = (store, name, make) => tryWriting(store, name, async () => download(name, await make()));

/** @type {(store: Store, name: string, write: () => Promise<void>) => Promise<boolean>} */
async function tryWriting(store, name, write) {
  try {
    await write();
    return true;
  } catch (error) {
    store.complain(`Could not write ${name}`, error);
    return false;
  }
}
