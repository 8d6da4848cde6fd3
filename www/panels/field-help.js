// Under the JSON view: what the document's schema says of the field at the caret.
import { fetchFile } from "../dom/download.js";
import { setText } from "../dom/index.js";
import { helpAt } from "../text/schema.js";

/** @import { Workspace } from "../store/workspace.js" */
/** @import { Schema } from "../text/schema.js" */

/** @type {(workspace: Workspace, area: HTMLTextAreaElement) => void} */
export function mountFieldHelp(workspace, area) {
  /** @type {Record<string, Promise<Schema | undefined>>} */
  const schemas = {};

  async function show() {
    const { kind } = workspace.active;
    const schema = await (schemas[kind] ??= fetchFile(new URL(`../../assets/${kind}.schema.json`, import.meta.url))
      .then(async (file) => JSON.parse(await file.text()))
      .catch(() => undefined));
    setText(
      "#json-help",
      schema ? helpAt(schema, area.value, area.selectionStart) : "The schema could not be fetched.",
    );
  }
  for (const type of ["click", "keyup"]) area.addEventListener(type, show);
  workspace.watch([], () => setText("#json-help", ""));
}
