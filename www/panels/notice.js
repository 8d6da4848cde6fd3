// What floats over the map: a notice, and the work in progress with its Cancel button.
import { reasons } from "../base/format.js";
import { create, find, onClick, setShown, setText } from "../dom/index.js";

/** @import { Store } from "../store/index.js" */

const MAX_REASONS = 20;

/** @type {(store: Store) => void} */
export function mountNotice(store) {
  const box = find("#notice", HTMLElement);

  onClick("#notice-close", () => store.update({ notice: null }));
  onClick("#cancel", () => store.cancelTask());

  store.watch(["notice"], ({ notice }) => {
    box.hidden = !notice;
    if (!notice) return;
    const { kind, title, detail } = notice;
    const points = reasons(detail).slice(0, MAX_REASONS);
    box.dataset.kind = kind;
    setText("#notice-title", title);
    find("#notice-details", HTMLElement).replaceChildren(...points.map(({ text }) => create("li", {}, text)));
  });

  store.watch(["busy"], ({ busy }) => {
    setShown("#busy", busy !== null);
    setText("#busy-text", busy ?? "");
  });
}
