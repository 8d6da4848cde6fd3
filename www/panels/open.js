// The ways to start on another scenario: New, the picker, a drop, a paste and the examples.
import { decodeExactly } from "../../src/js/decode.js";
import { find, isInField, isScenarioCovered, onClick, onKey } from "../dom/index.js";
import { newFile, openFile } from "../store/files.js";
import { addMaps, isMap } from "./maps.js";

/** @import { Store } from "../store/index.js" */
/** @import { JsonView } from "./json.js" */

/** @type {(store: Store, json: JsonView, mayLeave: () => Promise<boolean>) => void} */
export function mountOpening(store, json, mayLeave) {
  const picker = find("#file", HTMLInputElement);
  picker.multiple = true;
  picker.accept += ",.tmj";

  /** @type {(name: string, text: string | Promise<string>) => Promise<void>} */
  async function open(name, text) {
    // The store reports a failed read, but only once the question has been answered.
    Promise.resolve(text).catch(() => {});
    if (await mayLeave()) await openFile(store, name, text);
  }

  /** @param {File[]} files A scenario, Tiled maps, or both. */
  async function receive(files) {
    const areMaps = await Promise.all(files.map(isMap));
    const maps = files.filter((_, at) => areMaps[at]);
    const [scenario, ...others] = files.filter((_, at) => !areMaps[at]);
    if (others.length > 0) {
      const names = [scenario, ...others].map(({ name }) => name).join(", ");
      return store.complain(
        "Nothing was opened",
        `Choose one scenario, with any Tiled maps. These are no maps: ${names}.`,
      );
    }
    const before = store.committed.id;
    if (scenario) await open(scenario.name, readExactly(scenario));
    // Maps that come with a scenario are meant for it, and not for the one that it failed to replace.
    if (maps.length === 0 || (scenario && store.committed.id === before)) return;
    await json.apply();
    await addMaps(store, maps);
  }

  onClick("#new", async () => (await mayLeave()) && newFile(store));
  onClick("#open", () => picker.click());
  onKey("Ctrl+O", () => picker.click());
  picker.addEventListener("change", () => {
    receive([...(picker.files ?? [])]);
    // Choosing the same file again would fire no event.
    picker.value = "";
  });
  for (const button of find("#examples", HTMLElement).querySelectorAll("button")) {
    button.addEventListener("click", () => open(button.value, fetchExample(button.value)));
  }

  addEventListener("paste", (event) => {
    if (isInField(event) || isScenarioCovered()) return;
    const text = event.clipboardData?.getData("text/plain");
    if (event.clipboardData?.files[0]) receive([...event.clipboardData.files]);
    else if (text) open("pasted.json", text);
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
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    receive([...event.dataTransfer.files]);
  });
}

/** @type {(file: File) => Promise<string>} */
const readExactly = async (file) => decodeExactly(new Uint8Array(await file.arrayBuffer()));

/** @type {(name: string) => Promise<string>} */
export async function fetchExample(name) {
  const response = await fetch(new URL(`../examples/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  return response.text();
}
