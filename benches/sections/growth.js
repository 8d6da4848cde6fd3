// How time grows with ten times the rooms.

import { LADDERS, callsOf } from "../contenders.js";
import { FEW_SEEDS, race } from "../measure.js";
import { against, exact, printHead, printRow } from "../table.js";

/** Long enough for the largest cases to have more than one turn. */
const RACE_MS = 2000;

export function report() {
  printHead("work", "rooms", "ms", "growth", "target");
  for (const [contender, counts] of LADDERS) {
    const inputs = counts.map((rooms) => FEW_SEEDS.map((seed) => contender.input(rooms, seed)));
    const calls = inputs.map((seeds) => callsOf(contender, seeds));
    const times = race(calls, RACE_MS);
    times.forEach((ms, step) => {
      const growth = step ? against(ms / times[step - 1], "≤", contender.peer ? undefined : 15, "×") : ["", ""];
      printRow(contender.name, exact(counts[step]), ms, ...growth);
    });
  }
  console.log();
}
