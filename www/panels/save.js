// Saving the scenario and exporting the level, each as a download.
import { create, onClick, onKey } from "../dom.js";
import { renderPng } from "../render/png.js";

/** @import { Store } from "../store.js" */
/** @import { JsonView } from "./json.js" */

/** A browser may not have begun to read a download when the click returns. */
const URL_LIFE_MS = 60_000;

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
  onClick("#export-png", () => download(store, `${stem()}.png`, () => renderPng(store.state)));
  onClick("#export-json", () =>
    download(store, `${stem()}.level.json`, () => {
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
  if (!(await download(store, store.state.draft.name, async () => jsonBlob(await store.textToSave())))) return false;
  store.markSaved();
  if (json.pending) {
    const text = "The JSON view has typing that is not applied yet. The file holds the level as the map shows it.";
    store.update({ notice: { kind: "error", title: "Saved without your typing", text } });
  }
  return true;
}

/** @type {(text: string) => Blob} */
const jsonBlob = (text) => new Blob([text], { type: "application/json" });

/** @type {(store: Store, name: string, make: () => Blob | Promise<Blob>) => Promise<boolean>} */
async function download(store, name, make) {
  try {
    const href = URL.createObjectURL(await make());
    create("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
    return true;
  } catch (error) {
    store.update({ notice: { kind: "error", title: `Could not write ${name}`, error } });
    return false;
  }
}
