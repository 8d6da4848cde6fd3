// Reading and writing, with failures put in the user's words.

import { fstatSync, statSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";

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
const cannot = (verb, file, error) => new Error(`Cannot ${verb} ${file}: ${CAUSES[error.code] ?? error.message}.`);

/** @type {(file: string) => string} */
export const nameOf = (file) => (file === "-" ? "<stdin>" : file);

/** @type {(file: string) => Promise<string>} */
export async function readText(file) {
  try {
    const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw cannot("read", nameOf(file), error);
  }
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
    const target = identity(file);
    if (target && inputs.some((input) => identity(input) === target)) {
      throw new Error("it is an input. Give -o another name");
    }
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  } catch (error) {
    throw cannot("write", file, error);
  }
}

/**
 * The same for every name of one file, through links and in any letter case.
 * @param {string} file
 */
function identity(file) {
  const stats = file === "-" ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}
