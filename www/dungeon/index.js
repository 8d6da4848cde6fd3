// The dungeon view, and the switch between it and the scenario. It reads the scenario's graph and never changes it.
import { reasons } from "../base/format.js";
import { download, jsonBlob } from "../dom/download.js";
import { find, onClick, setText } from "../dom/index.js";
import { generateDungeonInWorker } from "../store/worker-client.js";
import { showChecks, showProblems, totals } from "./report.js";
import { readSettings } from "./settings.js";
import { Stage } from "./stage.js";

/** @import { Dungeon, DungeonConfig } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */

/** Another seed is short enough to remember. */
const SEEDS = 1_000_000;

/** @type {(dungeon: Dungeon | null) => string[]} */
const passesOf = (dungeon) => dungeon?.passes ?? [];

/**
 * @param {Store} store
 * @returns {() => Dungeon | null} Gives the dungeon that is on the screen.
 */
export function mountDungeon(store) {
  const stage = new Stage();
  const seed = find("#seed", HTMLInputElement);
  const slider = find("#pass", HTMLInputElement);
  /** @type {DungeonConfig | undefined} */
  let config;
  /** @type {Dungeon | null} After its last pass, wherever the slider is. */
  let finished = null;
  /** @type {Dungeon | null} */
  let shown = null;
  let task = new AbortController();

  /**
   * Shows what `wanted` gives, unless something else is asked for first.
   * @type {(wanted: DungeonConfig, then?: (dungeon: Dungeon) => void) => Promise<void>}
   */
  async function make(wanted, then) {
    task.abort();
    const { signal } = (task = new AbortController());
    setText("#dungeon-status", "Generating…");
    try {
      const dungeon = await generateDungeonInWorker(wanted, signal);
      const placed = passesOf(dungeon).length > 0;
      show(placed ? dungeon : null);
      showProblems(dungeon.diagnostics);
      if (placed) then?.(dungeon);
    } catch (error) {
      if (signal.aborted) return;
      show(null);
      showProblems(reasons(error).map(({ text }) => ({ severity: "error", message: text })));
    }
  }

  /** @param {Dungeon | null} dungeon */
  function show(dungeon) {
    shown = dungeon;
    stage.show(dungeon);
    showChecks(dungeon);
    slider.ariaValueText = passesOf(dungeon).at(-1) ?? "";
    setText("#pass-name", dungeon ? `${passesOf(dungeon).length}. ${slider.ariaValueText}` : "");
    setText("#dungeon-totals", dungeon ? totals(dungeon) : "");
    setText("#dungeon-status", dungeon ? "" : "No dungeon: see the problem under Settings.");
  }

  /** @param {Dungeon | null} dungeon */
  function setFinished(dungeon) {
    finished = dungeon;
    slider.disabled = !dungeon;
    find("#export-dungeon", HTMLElement).ariaDisabled = String(!dungeon);
    if (!dungeon) return;
    slider.value = slider.max = String(passesOf(dungeon).length);
    stage.fit();
  }

  function refresh() {
    // Without a seed, each stage would be of a different dungeon.
    seed.value ||= "0";
    const wanted = readSettings(store.committed);
    if (JSON.stringify(wanted) === JSON.stringify(config)) return;
    config = wanted;
    setFinished(null);
    make(config, setFinished);
  }

  /** @param {boolean} toDungeon */
  function switchView(toDungeon) {
    document.body.classList.toggle("dungeon", toDungeon);
    find("#show-dungeon", HTMLElement).ariaPressed = String(toDungeon);
    find("#show-scenario", HTMLElement).ariaPressed = String(!toDungeon);
    if (toDungeon) refresh();
  }

  onClick("#show-scenario", () => switchView(false));
  onClick("#show-dungeon", () => switchView(true));
  // A dropped file opens as a scenario, which should not happen out of sight.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && switchView(false));

  find("#settings", HTMLFormElement).addEventListener("change", refresh);
  seed.addEventListener("change", refresh);
  onClick("#another", () => {
    seed.value = String(Math.floor(Math.random() * SEEDS));
    refresh();
  });
  slider.addEventListener("input", () => make({ ...config, until: passesOf(finished)[slider.valueAsNumber - 1] }));
  onClick("#export-dungeon", () => {
    if (!finished) return;
    const map = { ...finished.map, tiles: [...finished.map.tiles] };
    download(`dungeon-${finished.seed}.json`, jsonBlob(`${JSON.stringify({ ...finished, map })}\n`));
  });
  return () => shown;
}
