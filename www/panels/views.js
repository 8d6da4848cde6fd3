// The switch between the scenario and the dungeon. Each opens its autosave or its first example when first shown.
import { find, onClick } from "../dom/index.js";
import { lastShown, rememberShown } from "../store/autosave.js";
import { fetchExample } from "./examples.js";

/** @import { Autosaves } from "../store/autosave.js" */
/** @import { AnyStore, Workspace } from "../store/workspace.js" */

const FIRST_EXAMPLES = { scenario: "museum.json", dungeon: "keep.json" };

/** @type {(workspace: Workspace, autosaves: Autosaves | null) => () => Promise<void>} Returns what shows the first. */
export function mountViews(workspace, autosaves) {
  /** @param {AnyStore} store */
  async function show(store) {
    await workspace.show(store);
    const name = FIRST_EXAMPLES[store.kind];
    if (!store.isBlank || store.state.busy || autosaves?.[store.kind].restore()) return;
    await store.open(name, fetchExample(store.kind, name));
  }

  for (const store of workspace.stores) onClick(`#show-${store.kind}`, () => show(store));
  onClick("#hint-dungeon", () => show(workspace.dungeon));
  workspace.watch([], () => {
    const { active } = workspace;
    document.body.dataset.view = active.kind;
    rememberShown(active.kind);
    for (const { kind } of workspace.stores)
      find(`#show-${kind}`, HTMLElement).ariaPressed = String(kind === active.kind);
  });
  return () => show(workspace[lastShown()]);
}
