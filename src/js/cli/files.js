// Reading and writing, with failures put in the user's words.

import { createReadStream, existsSync, fstatSync, realpathSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { refusal } from "../tiled/refusal.js";

/** The most that the library takes. Reading stops there, so that a huge file or an endless pipe is refused at once. */
const MAX_MEGABYTES = 64;

/** @type {Record<string, string>} */
const CAUSES = {
  EACCES: "permission is denied",
  EEXIST: "part of its path is not a folder",
  EISDIR: "it is a folder",
  ENOENT: "there is no such file",
  ENOTDIR: "part of its path is not a folder",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text. Save it as UTF-8",
};

/** @type {(verb: string, file: string, error: any) => Error} */
export const cannot = (verb, file, error) =>
  new Error(`Cannot ${verb} ${file}: ${CAUSES[error.code] ?? error.message}.`);

/** @type {(file: string) => string} */
export const nameOf = (file) => (file === "-" ? "<stdin>" : file);

/**
 * Text that is over the limit is refused as the library would refuse it, with `diagnostics`.
 * @type {(file: string) => Promise<string>}
 */
export async function readText(file) {
  try {
    const chunks = [];
    let size = 0;
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_MEGABYTES << 20) break;
    }
    if (size <= MAX_MEGABYTES << 20) return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    throw cannot("read", nameOf(file), error);
  }
  throw refusal(`${nameOf(file)} is over the limit of ${MAX_MEGABYTES} MB.`, "over-limit");
}

/**
 * Writes to a file, making its folder, or to standard output.
 * @param {string | undefined} file
 * @param {string | Uint8Array} content
 * @param {string[]} inputs The files that were read, which it refuses to overwrite.
 */
export async function write(file, content, inputs) {
  if (file === undefined || file === "-") return void process.stdout.write(content);
  try {
    if (file.endsWith("/") || file.endsWith(sep)) throw new Error(CAUSES.EISDIR);
    const path = join(folderOf(file), basename(file));
    const target = identity(path);
    if (target && inputs.some((input) => identity(input) === target)) {
      throw new Error("it is an input. Give -o another name");
    }
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  } catch (error) {
    throw cannot("write", file, error);
  }
}

/**
 * The real folder that a file is in, or will be in once its folders are made. Until `out` is made, the system cannot
 * tell that `out/../a.json` is `a.json`.
 * @type {(file: string) => string}
 */
export function folderOf(file) {
  const folder = dirname(file);
  const path = existsSync(folder) || folder === file ? folder : join(folderOf(folder), basename(folder));
  return existsSync(path) || path === file ? realpathSync.native(path) : path;
}

/**
 * The same for every name of one file, through links and in any letter case.
 * @param {string} file
 */
function identity(file) {
  const stats = file === "-" ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}
