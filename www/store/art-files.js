// The art that documents name but do not hold: images by their paths, and the drawn rooms of scenarios by their types.
// It is kept in the browser's cache storage, which takes far more than the autosaves' storage does.
import { imagesOf } from "../../src/js/art/tiles.js";
import { pointerTo } from "../../src/js/pointer.js";

/** @import { Diagnostic, DrawnTemplate, Template } from "../../src/js/index.js" */

const VERSION = 1;
const TYPES = "room-types";

/** @type {Map<string, Promise<Blob | undefined>>} What this page has read or been given. */
const known = new Map();

const openCache = async () => caches.open(`doorwright.art.${VERSION}`);

/** @param {string} key */
function read(key) {
  const stored = () => openCache().then(async (cache) => (await cache.match(urlOf(key)))?.blob());
  if (!known.has(key))
    known.set(
      key,
      stored().catch(() => undefined),
    );
  return known.get(key);
}

/** @type {(key: string, blob: Blob) => Promise<boolean>} Says whether it will outlast the page. */
async function write(key, blob) {
  known.set(key, Promise.resolve(blob));
  try {
    await (await openCache()).put(urlOf(key), new Response(blob));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
const urlOf = (key) => `/art?${encodeURIComponent(key)}`;

/** @param {string} path */
export const readImage = async (path) => read(`image/${path}`);

/** @type {(path: string, blob: Blob) => Promise<boolean>} */
export const keepImage = (path, blob) => write(`image/${path}`, blob);

/** @type {() => Promise<Map<string, DrawnTemplate>>} */
export const readTypeArt = async () => new Map(JSON.parse((await (await read(TYPES))?.text()) ?? "[]"));

/** @param {Map<string, DrawnTemplate>} art */
export const keepTypeArt = (art) => write(TYPES, new Blob([JSON.stringify([...art])]));

/**
 * A warning for each image that templates name and this browser has not been given.
 * @type {(templates: { name: string, data: Template }[]) => Promise<(Diagnostic & { image: string })[]>}
 */
export async function lackingImages(templates) {
  const users = new Map(templates.flatMap(({ name, data }) => imagesOf(data).map(({ image }) => [image, name])));
  const blobs = await Promise.all([...users.keys()].map(readImage));
  return [...users]
    .filter((_, at) => !blobs[at])
    .map(([image, name]) => ({
      ...{ code: "missing-file", severity: "warning", rooms: [], path: pointerTo("templates", name), image },
      message: `The image "${image}" of the template "${name}" is not in this browser. Drop it, or its folder, here.`,
    }));
}
