// What floats over the map: a notice, and the work in progress with its Cancel button.
import { reasons } from "../base/format.js";
import { create, find, onClick, setShown, setText } from "../dom/index.js";

/** @import { Workspace } from "../store/workspace.js" */

const MAX_REASONS = 20;

/** @type {(workspace: Workspace) => void} */
export function mountNotice(workspace) {
  const box = find("#notice", HTMLElement);

  onClick("#notice-close", () => workspace.active.update({ notice: null }));
  onClick("#cancel", () => workspace.active.cancelTask());

  workspace.watch(["notice"], ({ notice }) => {
    box.hidden = !notice;
    if (!notice) return;
    const { kind, title, detail } = notice;
    const points = reasons(detail).slice(0, MAX_REASONS);
    box.dataset.kind = kind;
    setText("#notice-title", title);
    find("#notice-details", HTMLElement).replaceChildren(...points.map(({ text }) => create("li", {}, text)));
  });

  workspace.watch(["busy"], ({ busy }) => {
    setShown("#busy", busy !== null);
    setText("#busy-text", busy ?? "");
  });
}
