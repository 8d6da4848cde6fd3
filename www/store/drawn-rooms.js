// Reads the rooms in a set of files: Tiled maps and LDtk projects, with the tilesets and images that they name.
import { readSolid, readWithFiles } from "../../src/js/art/files.js";
import { IMAGE_FILE, imagesOf } from "../../src/js/art/tiles.js";
import { templateFromTiled, templatesFromLdtk } from "../../src/js/index.js";
import { kindOf } from "../text/kind.js";
import { keepImage } from "./art-files.js";

/** @import { DrawnTemplate } from "../../src/js/index.js" */
/** @typedef {Map<string, Blob>} Files By path, with forward slashes. */

/**
 * @typedef {object} DrawnRooms
 * @property {[string, DrawnTemplate][]} templates Their images are named by their paths among the files.
 * @property {string[]} warnings
 */

const PROJECT = /\.ldtk$/i;
const ACCESSORY = /\.(ts[xj]|t[xj]|ldtkl)$/i;
export const NOT_KEPT = "The browser's storage is full or blocked, so the images must be dropped again after a reload.";

/** @type {(path: string) => string} */
export const fileNameOf = (path) => path.replace(/.*[/\\]/, "");

/** @type {(path: string) => string} */
export const stemOf = (path) => fileNameOf(path).replace(/\.[^.]*$/, "");

/** @type {(path: string, blob: Blob) => Promise<"map" | "project" | "image" | "accessory" | "other">} */
export async function roleOf(path, blob) {
  if (/\.tm[jx]$/i.test(path)) return "map";
  if (PROJECT.test(path)) return "project";
  if (IMAGE_FILE.test(path)) return "image";
  if (ACCESSORY.test(path)) return "accessory";
  // Opening the file will say why it cannot be read.
  const text = /\.json$/i.test(path) ? await blob.text().catch(() => "") : "";
  if (kindOf(text) === "map") return "map";
  return /"tilecount"/.test(text) && !/"(templates|rooms)"/.test(text) ? "accessory" : "other";
}

/**
 * The file that `path` means in the file `from`. Files that were picked one by one have lost their folders, so failing
 * the path, the one file of that name will do.
 * @type {(files: Files, path: string, from?: string) => string | undefined}
 */
export function findFile(files, path, from = "") {
  const steps = from.split("/").slice(0, -1);
  for (const step of path.split(/[/\\]/)) {
    if (step === "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  if (files.has(steps.join("/"))) return steps.join("/");
  const namesakes = [...files.keys()].filter((it) => fileNameOf(it).toLowerCase() === fileNameOf(path).toLowerCase());
  return namesakes.length === 1 ? namesakes[0] : namesakes.find((it) => it.endsWith(`/${path}`));
}

/**
 * A room that cannot be read is left out, with a warning.
 * @type {(files: Files, paths: string[], solid?: string) => Promise<DrawnRooms>}
 */
export async function readDrawnRooms(files, paths, solid = "") {
  /** @type {Map<string, DrawnTemplate>} */
  const templates = new Map();
  const [warnings, images] = [new Set(/** @type {string[]} */ ([])), new Set(/** @type {string[]} */ ([]))];
  for (const path of paths) {
    /** @param {string} text */
    const warn = (text) => warnings.add(`${fileNameOf(path)}: ${text}`);
    try {
      for (const [name, template] of await read(files, path, solid, warn)) {
        for (const holder of imagesOf(template)) {
          const found = findFile(files, holder.image, path);
          if (found) images.add((holder.image = found));
        }
        // Two projects often have levels of one name, and two folders maps.
        const unique = templates.has(name) ? `${path.replace(/\.[^.]*$/, "")}/${name}` : name;
        templates.set(unique, template);
      }
    } catch (error) {
      warn(`${/** @type {Error} */ (error).message} It is not used.`);
    }
  }
  const kept = await Promise.all([...images].map((path) => keepImage(path, /** @type {Blob} */ (files.get(path)))));
  return { templates: [...templates], warnings: [...(kept.includes(false) ? [NOT_KEPT] : []), ...warnings] };
}

/** @type {(files: Files, path: string, solid: string, warn: (text: string) => void) => Promise<[string, DrawnTemplate][]>} */
async function read(files, path, solid, warn) {
  /** @param {string} name */
  async function textOf(name) {
    const blob = files.get(findFile(files, name, path) ?? "");
    if (!blob) throw new Error(`It needs "${name}". Drop a folder that holds both.`);
    return blob.text();
  }
  const text = await /** @type {Blob} */ (files.get(path)).text();
  const { layers, numbers } = readSolid(solid);
  const { result, warnings } = await readWithFiles(
    (options) =>
      PROJECT.test(path)
        ? templatesFromLdtk(text, { ...options, solid: { layers, values: numbers } })
        : { [stemOf(path)]: templateFromTiled(text, { ...options, solid: { layers, tiles: numbers } }) },
    textOf,
  );
  for (const { message } of warnings) warn(message);
  return Object.entries(result);
}
