// Peak memory and wasm memory: how they grow with ten times the rooms, and over many calls.

import { DUNGEON, GENERATE, LADDERS, PLACE_DOORS, TEMPLATES } from "../contenders.js";
import { FEW_SEEDS, median, probe } from "../measure.js";
import { against, exact, printHead, printRow } from "../table.js";

/** @import { Contender } from "../contenders.js" */

const CALLS = 10000;

export function report() {
  printHead("work", "rooms", "peak MB", "growth", "target", "wasm", "target", "wasm growth", "target");
  for (const [contender, counts] of LADDERS) {
    const steps = counts.map((rooms) => megabytes(contender, rooms));
    const growth = (/** @type {"peak" | "wasm"} */ kind, /** @type {number} */ step) =>
      step ? against(steps[step][kind] / steps[step - 1][kind], "≤", contender.peer ? undefined : 12, "×") : ["", ""];
    steps.forEach(({ peak, wasm }, step) => {
      const peakCells = process.platform === "linux" ? [peak, ...growth("peak", step)] : ["needs Linux", "", ""];
      const ceiling = counts[step] === (contender === TEMPLATES ? 1000 : 10000) ? 64 : undefined;
      const wasmCells = contender.peer
        ? ["", "", "", ""]
        : [...against(wasm, "<", ceiling, " MB"), ...growth("wasm", step)];
      printRow(contender.name, exact(counts[step]), ...peakCells, ...wasmCells);
    });
  }
  console.log();

  printHead(`${exact(CALLS)} calls with 20 rooms`, "wasm memory gained", "target");
  for (const { name, input } of [GENERATE, PLACE_DOORS, DUNGEON]) {
    const inputs = FEW_SEEDS.map((seed) => input(20, seed));
    printRow(name, ...against(probe("repeat", { name, inputs, calls: CALLS }), "≤", 0, " bytes"));
  }
  console.log();
}

/** @type {(contender: Contender, rooms: number) => { peak: number, wasm: number }} */
function megabytes({ name, input }, rooms) {
  const runs = FEW_SEEDS.map((seed) => probe("peak", { name, input: input(rooms, seed) }));
  return { peak: median(runs.map((run) => run.peak)) / 1e6, wasm: median(runs.map((run) => run.wasm)) / 1e6 };
}
