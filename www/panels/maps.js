// Tiled maps that are dropped, pasted or opened become room types, each named after its file.
import { imagesOf } from "../../src/js/art/tiles.js";
import { roomTypeFromTiled } from "../../src/js/index.js";
import { formatSize } from "../base/format.js";
import { textWithRoomTypes, typesOf } from "../edits/index.js";
import { keepTypeArt, lackingImages } from "../store/art-files.js";
import { NOT_KEPT, fileNameOf, readDrawnRooms, stemOf } from "../store/drawn-rooms.js";

/** @import { RoomType } from "../../src/js/index.js" */
/** @import { Draft } from "../draft/index.js" */
/** @import { Files } from "../store/drawn-rooms.js" */
/** @import { Store } from "../store/index.js" */

/** @typedef {{ name: string, type: RoomType, tile: { width: number, height: number } }} RoomMap */

/**
 * Adds all of the maps as one undo step, or none. Those whose images are among the files also bring their art.
 * @type {(store: Store, files: Files, paths: string[]) => Promise<void>}
 */
export async function addMaps(store, files, paths) {
  const { fault, tileSize } = store.committed;
  if (fault) return store.complain("Could not add the room types", "Mend the scenario in the JSON view first.");
  // A folder holds the rooms of other scenarios too.
  const used = paths.filter((path) => isUsed(stemOf(path), store.committed));
  const wanted = used.length > 0 && paths.some((path) => path.includes("/")) ? used : paths;
  /** @type {RoomMap[]} */
  const maps = [];
  for (const path of wanted) {
    try {
      const text = await /** @type {Blob} */ (files.get(path)).text();
      const type = roomTypeFromTiled(text);
      const { tilewidth: width = tileSize, tileheight: height = tileSize } = headerOf(text);
      maps.push({ name: stemOf(path), type, tile: { width, height } });
    } catch (error) {
      return store.complain(`Could not read ${fileNameOf(path)}`, error);
    }
  }
  const types = maps.map(({ name, type }) => /** @type {[string, RoomType]} */ ([name, type]));
  const error = await store.replaceText(textWithRoomTypes(store.committed, types));
  if (error) return store.complain("Could not add the room types", error);
  const doubts = maps.flatMap((map) => doubtsAbout(map, store.committed));
  const read = [maps.map(({ name, type }) => `${name} (${formatSize(type)})`).join(", ")];
  const onArt = await addArt(store, files, wanted);
  if (doubts.length > 0) store.complain("Room types read, but check them", [...doubts, ...onArt]);
  else store.inform("Room types read", [...read, ...onArt]);
}

/** @type {(store: Store, files: Files, paths: string[]) => Promise<string[]>} Returns what there is to say. */
async function addArt(store, files, paths) {
  const { templates } = await readDrawnRooms(files, paths);
  const typeArt = new Map(store.state.typeArt);
  const bare = new Set(paths.map(stemOf));
  for (const [name, template] of templates) {
    const images = imagesOf(template);
    if (images.length === 0 || (await lackingImages([{ name, data: template }])).length === images.length) continue;
    typeArt.set(name.toLowerCase(), template);
    bare.delete(name);
  }
  store.update({ typeArt });
  if (bare.size < paths.length && !(await keepTypeArt(typeArt))) return [NOT_KEPT];
  return bare.size > 0
    ? [`To see the art of ${[...bare].join(", ")}, drop a folder with the tilesets and images too.`]
    : [];
}

/** @type {(name: string, draft: Draft) => boolean} */
const isUsed = (name, draft) =>
  draft.written.flatMap((room) => typesOf(draft, room)).some((type) => type.toLowerCase() === name.toLowerCase());

/** @type {(text: string) => { tilewidth?: number, tileheight?: number }} Of a map that the library has read. */
function headerOf(text) {
  if (!text.trimStart().startsWith("<")) return JSON.parse(text);
  const { attributes } = new DOMParser().parseFromString(text, "text/xml").documentElement;
  return Object.fromEntries([...attributes].map(({ name, value }) => [name, Number(value)]));
}

/** @type {(map: RoomMap, draft: Draft) => string[]} */
function doubtsAbout({ name, tile }, draft) {
  const { tileSize } = draft;
  const doubts = [];
  if (!isUsed(name, draft)) {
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
