// Tiled maps and LDtk levels that are dropped or opened in the dungeon view become its templates.
import { imagesOf } from "../../src/js/art/tiles.js";
import { plural } from "../base/format.js";
import { find } from "../dom/index.js";
import { putTemplates } from "../edits/templates.js";
import { keepImage, lackingImages } from "../store/art-files.js";
import { NOT_KEPT, findFile, readDrawnRooms } from "../store/drawn-rooms.js";

/** @import { Template } from "../../src/js/index.js" */
/** @import { Files } from "../store/drawn-rooms.js" */
/** @import { DungeonStore } from "../store/dungeon.js" */
/** @import { Workspace } from "../store/workspace.js" */

/** @type {(store: DungeonStore, files: Files, paths: string[]) => Promise<void>} As one undo step. */
export async function addTemplates(store, files, paths) {
  const { id } = store.committed;
  const solid = find("#solid", HTMLInputElement);
  // What else is wall is mostly found out from the warnings of a first reading.
  solid.onchange = () => store.committed.id === id && addTemplates(store, files, paths);
  const read = await store.runTask({ busy: "Reading rooms…" }, async (signal) => {
    const rooms = await readDrawnRooms(files, paths, solid.value);
    return signal.aborted ? null : rooms;
  });
  if (!read || store.committed.id !== id) return;
  const { warnings } = read;
  /** @type {[string, Template][]} A room with no image has nothing to show, and may as well be painted here. */
  const templates = read.templates.map(([name, it]) => [
    name,
    imagesOf(it).length > 0 ? it : { ...it, art: undefined },
  ]);
  if (templates.length === 0) return store.complain("No room could be read", warnings);
  if (store.committed.fault)
    return store.complain("Could not add the rooms", "Mend the config in the JSON view first.");
  // The same maps may have come with other images.
  if (!store.edit((draft) => putTemplates(draft, templates))) store.refresh();
  store.update({ pane: "templates", selectedTemplate: templates[0][0] });
  const title = `${plural(templates.length, "room")} read`;
  if (warnings.length > 0) store.complain(`${title}, with warnings`, warnings);
  else store.inform(title, templates.map(([name]) => name).join(", "));
}

/** @type {(workspace: Workspace, files: Files) => Promise<boolean>} Takes the images that the dungeon lacks, if any. */
export async function addImages({ active }, files) {
  if (active.kind !== "dungeon") return false;
  const kept = (await lackingImages(active.committed.templates)).flatMap(({ image }) => {
    const file = files.get(findFile(files, image) ?? "");
    return file ? keepImage(image, file) : [];
  });
  if (kept.length === 0) return false;
  if ((await Promise.all(kept)).includes(false)) active.complain("The images are not kept", NOT_KEPT);
  active.refresh();
  return true;
}
