// Tiled maps that are dropped, pasted or opened become room types, each named after its file.
import { roomTypeFromTiled } from "../../src/js/index.js";
import { formatSize } from "../base/format.js";
import { textWithRoomTypes, typesOf } from "../edits/index.js";
import { replaceText } from "../store/layout.js";
import { kindOf } from "../text/kind.js";

/** @import { RoomType } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Store } from "../store/index.js" */

/** @typedef {{ name: string, type: RoomType, tile: { width: number, height: number } }} RoomMap */

/** @param {File} file */
export async function isMap(file) {
  if (/\.tm[jx]$/i.test(file.name)) return true;
  // Opening the file will say why it cannot be read.
  return kindOf(await file.text().catch(() => "")) === "map";
}

/**
 * Adds all of the maps as one undo step, or none.
 * @type {(store: Store, files: File[]) => Promise<void>}
 */
export async function addMaps(store, files) {
  const { fault, tileSize } = store.committed;
  if (fault) return store.complain("Could not add the room types", "Mend the scenario in the JSON view first.");
  /** @type {RoomMap[]} */
  const maps = [];
  for (const file of files) {
    try {
      const text = await file.text();
      const type = roomTypeFromTiled(text);
      const { tilewidth: width = tileSize, tileheight: height = tileSize } = headerOf(text);
      maps.push({ name: file.name.replace(/\.[^.]*$/, ""), type, tile: { width, height } });
    } catch (error) {
      return store.complain(`Could not read ${file.name}`, error);
    }
  }
  const error = await replaceText(
    store,
    textWithRoomTypes(
      store.committed,
      maps.map(({ name, type }) => [name, type]),
    ),
  );
  if (error) return store.complain("Could not add the room types", error);
  const doubts = maps.flatMap((map) => doubtsAbout(map, store.committed));
  if (doubts.length > 0) store.complain("Room types read, but check them", doubts);
  else store.inform("Room types read", maps.map(({ name, type }) => `${name} (${formatSize(type)})`).join(", "));
}

/** @type {(text: string) => { tilewidth?: number, tileheight?: number }} Of a map that the library has read. */
function headerOf(text) {
  if (!text.trimStart().startsWith("<")) return JSON.parse(text);
  const { attributes } = new DOMParser().parseFromString(text, "text/xml").documentElement;
  return Object.fromEntries([...attributes].map(({ name, value }) => [name, Number(value)]));
}

/** @type {(map: RoomMap, draft: Draft) => string[]} */
function doubtsAbout({ name, tile }, draft) {
  const { written, tileSize } = draft;
  const doubts = [];
  if (!written.flatMap((room) => typesOf(draft, room)).some((type) => type.toLowerCase() === name.toLowerCase())) {
    doubts.push(
      `No room has the type "${name}", so no room changed. Give it to one, or name the file after a room's type.`,
    );
  }
  if (tile.width !== tileSize || tile.height !== tileSize) {
    doubts.push(
      `The tiles of "${name}" are ${formatSize(tile)} px, and the level's are ${tileSize}, so its art will not fit. ` +
        'Set the scenario\'s "tileSize", or change the map.',
    );
  }
  return doubts;
}
