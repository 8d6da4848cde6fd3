// Tiled maps that are dropped on the editor become room types, each named after its file.
import { roomTypeFromTiled } from "../../src/js/index.js";
import { formatSize } from "../base/format.js";
import { textWithRoomTypes } from "../edits/index.js";
import { replaceText } from "../store/layout.js";

/** @import { RoomType } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */

/** @param {File} file */
export async function isMap(file) {
  // The library cannot read TMX, but says how to convert it.
  if (/\.tm[jx]$/i.test(file.name)) return true;
  try {
    const { type, rooms } = JSON.parse(await file.text());
    return type === "map" && !rooms;
  } catch {
    return false;
  }
}

/**
 * Adds all of the maps as one undo step, or none.
 * @type {(store: Store, files: File[]) => Promise<void>}
 */
export async function addMaps(store, files) {
  /** @type {[string, RoomType][]} */
  const types = [];
  for (const file of files) {
    try {
      types.push([file.name.replace(/\.[^.]*$/, ""), roomTypeFromTiled(await file.text())]);
    } catch (error) {
      return store.complain(`Could not read ${file.name}`, error);
    }
  }
  const error = await replaceText(store, textWithRoomTypes(store.committed, types));
  const text = types.map(([name, size]) => `${name} (${formatSize(size)})`).join(", ");
  if (error) store.complain("Could not add the room types", error);
  else store.inform("Room types read", text);
}
