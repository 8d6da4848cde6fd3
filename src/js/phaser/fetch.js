// Fetches drawn rooms from a game's server, with the files that they name, and reads them.

import { missingFiles } from "../art/files.js";
import { templateFromTiled, templatesFromLdtk } from "../index.js";

/** @import { Diagnostic, DrawnTemplate, InputError } from "../api.js" */

/** @type {typeof import("./types.js").fetchTemplates} */
export async function fetchTemplates(path, names, { onDiagnostic, ...options } = {}) {
  if (typeof path !== "string" || !Array.isArray(names)) {
    throw new TypeError('fetchTemplates: give a folder and a list of its files, such as ("rooms", ["cell.tmx"]).');
  }
  const urlOf = (/** @type {string} */ name) =>
    path.replace(/[^/]$/, "$&/") + name.replace(/[%#?]/g, encodeURIComponent);
  /** @type {Map<string, Promise<string>>} Rooms share their tilesets, and each is fetched once. */
  const texts = new Map();
  function textOf(/** @type {string} */ name) {
    const text = texts.get(name) ?? fetchText(urlOf(name));
    texts.set(name, text);
    return text;
  }

  /** @type {(name: string, files?: Record<string, string>) => Promise<[string, DrawnTemplate][]>} */
  async function read(name, files = {}) {
    const text = await textOf(name);
    /** @type {Diagnostic[]} */
    const warnings = [];
    const settings = { ...options, files, onDiagnostic: warnings.push.bind(warnings) };
    let templates;
    try {
      templates = /\.ldtk$/i.test(name)
        ? templatesFromLdtk(text, settings)
        : { [name.replace(/\.[^.]*$/, "")]: templateFromTiled(text, settings) };
    } catch (thrown) {
      const error = /** @type {InputError} */ (thrown);
      const lacking = missingFiles(error.diagnostics ?? []).filter((file) => !Object.hasOwn(files, file));
      if (lacking.length === 0) throw Object.assign(error, { message: `${urlOf(name)}: ${error.message}` });
      const fetched = await Promise.all(lacking.map(async (file) => [file, await textOf(file)]));
      return read(name, { ...files, ...Object.fromEntries(fetched) });
    }
    for (const warning of warnings) onDiagnostic?.({ ...warning, message: `${urlOf(name)}: ${warning.message}` });
    return Object.entries(templates);
  }

  return Object.fromEntries((await Promise.all(names.map((name) => read(name, options.files)))).flat());
}

/** @type {(url: string) => Promise<string>} */
async function fetchText(url) {
  const response = await fetch(url).catch((cause) => {
    throw new Error(`fetchTemplates: cannot fetch ${url} (${cause.message}).`, { cause });
  });
  if (!response.ok) throw new Error(`fetchTemplates: cannot fetch ${url} (status ${response.status}).`);
  return response.text();
}
