// The dungeon view, and the switch between it and the scenario. It reads the scenario's graph and never changes it.
import { reasons } from "../base/format.js";
import { download, jsonBlob } from "../dom/download.js";
import { find, onClick, setText } from "../dom/index.js";
import { generateDungeonInWorker } from "../store/worker-client.js";
import { withTemplates } from "./pool.js";
import { inFormWords, markFields } from "./problems.js";
import { showChecks, showProblems, totals } from "./report.js";
import { mountSettings, readSettings } from "./settings.js";
import { Stage } from "./stage.js";

/** @import { Dungeon, InputError } from "../../src/js/index.js" */
/** @import { Store } from "../store/index.js" */
/** @import { Settings } from "./pool.js" */
/** @import { Problem } from "./problems.js" */

/** Another seed is short enough to remember. */
const SEEDS = 1_000_000;

/** @type {(dungeon: Dungeon | null) => string[]} */
const passesOf = (dungeon) => dungeon?.passes ?? [];

/**
 * @param {Store} store
 * @returns {() => Promise<Dungeon | null>} Gives the dungeon that is on the screen, once that is up to date.
 */
export function mountDungeon(store) {
  const stage = new Stage();
  const seed = find("#seed", HTMLInputElement);
  const slider = find("#pass", HTMLInputElement);
  /** @type {Settings | undefined} */
  let config;
  /** @type {Promise<Dungeon | null>} After its last pass, wherever the slider is. */
  let finished = Promise.resolve(null);
  let shown = finished;
  let task = new AbortController();

  /**
   * Shows what `wanted` gives, unless something else is asked for first.
   * @type {(wanted: Settings, then?: (dungeon: Dungeon | null) => void) => Promise<Dungeon | null>}
   */
  async function make(wanted, then) {
    task.abort();
    const { signal } = (task = new AbortController());
    setText("#dungeon-status", "Generating…");
    const { dungeon, problems } = await attempt(wanted, signal);
    if (signal.aborted) return null;
    show(dungeon, problems.map(inFormWords));
    then?.(dungeon);
    return dungeon;
  }

  /** @type {(dungeon: Dungeon | null, problems: Problem[]) => void} */
  function show(dungeon, problems) {
    const errors = problems.filter(({ severity }) => severity === "error");
    stage.show(dungeon);
    showChecks(dungeon);
    showProblems(problems);
    markFields(errors);
    slider.ariaValueText = passesOf(dungeon).at(-1) ?? "";
    setText("#pass-name", dungeon ? `${passesOf(dungeon).length}. ${slider.ariaValueText}` : "");
    setText("#dungeon-totals", dungeon ? totals(dungeon) : "");
    setText("#dungeon-status", dungeon ? "" : `No dungeon. ${errors[0]?.message ?? ""}`);
  }

  /** @param {Dungeon | null} dungeon */
  function onFinished(dungeon) {
    slider.disabled = !dungeon;
    find("#export-dungeon", HTMLElement).ariaDisabled = String(!dungeon);
    if (!dungeon) return;
    const isAtEnd = slider.value === slider.max;
    slider.max = String(passesOf(dungeon).length);
    if (isAtEnd) slider.value = slider.max;
    stage.fit();
  }

  function refresh() {
    const wanted = readSettings(store.committed);
    if (JSON.stringify(wanted) === JSON.stringify(config)) return;
    config = wanted;
    slider.value = slider.max;
    finished = shown = make(config, onFinished);
  }

  /**
   * Waits for the dungeon of the settings as they stand. The tap on a button is often what ends the typing in a field.
   * @type {(current: () => Promise<Dungeon | null>) => Promise<Dungeon | null>}
   */
  async function upToDate(current) {
    refresh();
    const awaited = current();
    const dungeon = await awaited;
    return awaited === current() ? dungeon : upToDate(current);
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

  mountSettings(refresh);
  onClick("#another", () => {
    seed.value = String(Math.floor(Math.random() * SEEDS));
    refresh();
  });
  slider.addEventListener("input", () => {
    shown = finished.then((whole) => whole && make({ ...config, until: passesOf(whole)[slider.valueAsNumber - 1] }));
  });
  onClick("#export-dungeon", async () => {
    const dungeon = await upToDate(() => finished);
    if (!dungeon) return;
    const map = { ...dungeon.map, tiles: [...dungeon.map.tiles] };
    download(`dungeon-${dungeon.seed}.json`, jsonBlob(`${JSON.stringify({ ...dungeon, map })}\n`));
  });
  return () => upToDate(() => shown);
}

/** @type {(settings: Settings, signal: AbortSignal) => Promise<{ dungeon: Dungeon | null, problems: Problem[] }>} */
async function attempt(settings, signal) {
  try {
    const dungeon = await generateDungeonInWorker(await withTemplates(settings), signal);
    return { dungeon: passesOf(dungeon).length > 0 ? dungeon : null, problems: dungeon.diagnostics };
  } catch (error) {
    const { diagnostics } = /** @type {Partial<InputError>} */ (error);
    return { dungeon: null, problems: diagnostics ?? [{ severity: "error", message: reasons(error)[0].text }] };
  }
}
