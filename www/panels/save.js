// Saving the document. It is a download, but for the file of `doorwright edit`.
import { download, jsonBlob } from "../dom/download.js";
import { find, onClick, onKey } from "../dom/index.js";
import { writeServedFile } from "../store/served-file.js";

/** @import { AnyStore, Workspace } from "../store/workspace.js" */
/** @import { JsonView } from "./json.js" */

/** @type {(workspace: Workspace, json: JsonView) => void} */
export function mountSaving(workspace, json) {
  workspace.watch(["draft"], ({ draft }) => {
    find("#save", HTMLElement).title = `${draft.isServed ? "Write to" : "Download"} ${draft.name} (Ctrl+S)`;
  });
  onClick("#save", () => save(workspace.active, json));
  onKey("Ctrl+S", () => {
    // A field of the inspector is applied when it is left.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement) field.blur();
    save(workspace.active, json);
  });
}

let lastWrite = Promise.resolve(true);

/**
 * A save or an export waits for the one before it, whose check of the layout it would cancel.
 * @param {() => Promise<boolean>} write
 */
export const inTurn = (write) => (lastWrite = lastWrite.then(write, write));

/**
 * Says whether the file was written.
 * @type {(store: AnyStore, json: JsonView) => Promise<boolean>}
 */
export const save = (store, json) => inTurn(() => saveNow(store, json));

/** @type {(store: AnyStore, json: JsonView) => Promise<boolean>} */
async function saveNow(store, json) {
  await json.apply();
  const { name, isServed } = store.committed;
  const deliver = isServed ? writeBack : download;
  if (!(await tryWriting(store, name, () => store.save((text) => deliver(name, jsonBlob(text)))))) return false;
  reportTyping(store, "Saved");
  return true;
}

/** @type {(store: AnyStore, verb: string) => void} */
export function reportTyping(store, verb) {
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

/** @type {(store: AnyStore, name: string, write: () => Promise<unknown>) => Promise<boolean>} */
export async function tryWriting(store, name, write) {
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
