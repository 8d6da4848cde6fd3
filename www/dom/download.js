import { create } from "./index.js";

/** A browser may not have begun to read a download when the click returns. */
const URL_LIFE_MS = 60_000;

/** @type {(text: string) => Blob} */
export const jsonBlob = (text) => new Blob([text], { type: "application/json" });

/** @type {(name: string, blob: Blob) => void} */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** @type {(url: URL) => Promise<Blob>} One of the editor's own files. */
export async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  return response.blob();
}
