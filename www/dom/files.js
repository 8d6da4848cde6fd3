// The files of a picker, a paste or a drop, with all that is in any folder among them.

/** @import { Files } from "../store/drawn-rooms.js" */

/** More than any set of rooms has, so that a whole project that is dropped by mistake is refused soon. */
const MOST_FILES = 20_000;

/** @type {(files: Iterable<File>) => Files} */
export const byPath = (files) => new Map([...files].map((file) => [file.webkitRelativePath || file.name, file]));

/** @type {(transfer: DataTransfer) => Promise<Files>} */
export async function droppedFiles({ items, files: given }) {
  // Both lists are emptied when the event is over.
  const [entries, files] = [[...items].flatMap((item) => item.webkitGetAsEntry() ?? []), byPath(given)];
  const folders = entries.filter(({ isDirectory }) => isDirectory);
  for (const { name } of folders) files.delete(name);
  for (const entry of folders) {
    if (folders.length > MOST_FILES)
      throw new Error(`There are over ${MOST_FILES} files. Drop only the rooms and their art.`);
    if (entry.isDirectory) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      /** @type {FileSystemEntry[]} A folder is listed some at a time. */
      let batch;
      while ((batch = await new Promise((done, fail) => reader.readEntries(done, fail))).length > 0) {
        folders.push(...batch.filter(({ name }) => !name.startsWith(".")));
      }
    } else {
      const file = new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
      files.set(entry.fullPath.slice(1), await file);
    }
  }
  return files;
}
