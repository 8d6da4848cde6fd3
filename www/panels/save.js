// Saving the scenario and exporting the level, each as a download.
import { onClick, onKey } from "../dom.js";
import { download, jsonBlob } from "../download.js";
import { renderPng } from "../render/png.js";

/** @import { Store } from "../store.js" */
/** @import { JsonView } from "./json.js" */

/** @type {(store: Store, json: JsonView) => void} */
export function mountSaving(store, json) {
  const stem = () => store.state.draft.name.replace(/\.jsonc?$/i, "");

  onClick("#save", () => save(store, json));
  onKey("Ctrl+S", () => {
    // A field of the inspector is applied when it is left.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement) field.blur();
    save(store, json);
  });
  onClick("#export-png", () => write(store, `${stem()}.png`, () => renderPng(store.state)));
  onClick("#export-json", () =>
    write(store, `${stem()}.level.json`, () => {
      const level = store.level();
      const text = "The export holds what is on the screen, with its diagnostics and `ok: false`.";
      if (!level.ok) store.update({ notice: { kind: "info", title: "The level has errors", text } });
      return jsonBlob(`${JSON.stringify(level, null, 2)}\n`);
    }),
  );
}

/**
 * Says whether the file was written.
 * @type {(store: Store, json: JsonView) => Promise<boolean>}
 */
export async function save(store, json) {
  await json.apply();
  if (!(await write(store, store.state.draft.name, async () => jsonBlob(await store.textToSave())))) return false;
  store.markSaved();
  if (json.pending) {
    const text = "The JSON view has typing that is not applied yet. The file holds the level as the map shows it.";
    store.update({ notice: { kind: "error", title: "Saved without your typing", text } });
  }
  return true;
}

/** @type {(store: Store, name: string, make: () => Blob | Promise<Blob>) => Promise<boolean>} */
async function write(store, name, make) {
  try {
    download(name, await make());
    return true;
  } catch (error) {
    store.update({ notice: { kind: "error", title: `Could not write ${name}`, error } });
    return false;
  }
}
