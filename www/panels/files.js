// The ways to open a scenario: the picker, a drop and the examples.
import { find } from "../dom.js";

/** @import { Store } from "../store.js" */

/** @type {(store: Store) => void} */
export function mountFiles(store) {
  const picker = find("#file", HTMLInputElement);
  const examples = find("#examples", HTMLSelectElement);

  /** @param {File | undefined} file */
  const openFile = (file) => file && store.open(file.name, file.text());

  find("#open", HTMLButtonElement).addEventListener("click", () => picker.click());

  // Both controls are reset after use, because choosing the same thing again would fire no event.
  picker.addEventListener("change", () => {
    openFile(picker.files?.[0]);
    picker.value = "";
  });
  examples.addEventListener("change", () => {
    openExample(store, examples.value);
    examples.value = "";
    examples.blur();
  });

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) document.body.classList.remove("dropping");
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    openFile(event.dataTransfer?.files[0]);
  });
}

/** @type {(store: Store, name: string) => Promise<void>} */
export const openExample = (store, name) => store.open(name, fetchExample(name));

/** @type {(name: string) => Promise<string>} */
async function fetchExample(name) {
  const response = await fetch(new URL(`../examples/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  return response.text();
}
