// Saving the scenario and exporting the level. Each is a download, but for the file of `doorwright edit`.
import { download, jsonBlob } from "../dom/download.js";
import { find, onClick, onKey } from "../dom/index.js";
import { renderPng } from "../render/png.js";
import { exportLevel, saveFile } from "../store/files.js";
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
    inTurn(() =>
      exportAs(store, `${stem()}.level.json`, async () => {
        await json.apply();
        const level = await exportLevel(store);
        reportTyping(store, "Exported");
        return level && jsonBlob(`${JSON.stringify(level, null, 2)}\n`);
      }),
    ),
  );
}

let lastWrite = Promise.resolve(true);

/**
 * A save or an export waits for the one before it, whose check of the layout it would cancel.
 * @param {() => Promise<boolean>} write
 */
const inTurn = (write) => (lastWrite = lastWrite.then(write, write));

/**
 * Says whether the file was written.
 * @type {(store: Store, json: JsonView) => Promise<boolean>}
 */
export const save = (store, json) => inTurn(() => saveNow(store, json));

/** @type {(store: Store, json: JsonView) => Promise<boolean>} */
async function saveNow(store, json) {
  await json.apply();
  const { name, isServed } = store.committed;
  const deliver = isServed ? writeBack : download;
  if (!(await tryWriting(store, name, () => saveFile(store, (text) => deliver(name, jsonBlob(text)))))) return false;
  reportTyping(store, "Saved");
  return true;
}

/** @type {(store: Store, verb: string) => void} */
function reportTyping(store, verb) {
  const title = `${verb} without your typing`;
  const text = "The JSON view has typing that is not applied yet, so the file does not hold it.";
  if (store.state.typing) store.complain(title, text);
  else store.retract(title);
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

/** @type {(store: Store, name: string, make: () => Promise<Blob | null>) => Promise<boolean>} */
const exportAs = (store, name, make) =>
  tryWriting(store, name, () => make().then((blob) => blob && download(name, blob)));

/** @type {(store: Store, name: string, write: () => Promise<unknown>) => Promise<boolean>} */
async function tryWriting(store, name, write) {
  const title = `Could not write ${name}`;
  try {
    await write();
    store.retract(title);
    return true;
  } catch (error) {
    store.complain(title, error);
    return false;
  }
}
