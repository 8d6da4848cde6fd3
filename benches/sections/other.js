// Work that has no peer and no target.

import { DoorSystem, generateDungeon } from "../../src/js/node.js";
import { GENERATE } from "../contenders.js";
import { race } from "../measure.js";
import { printHead, printRow } from "../table.js";

export function report() {
  printHead("work", "ms");
  printRow("update, 200 units changing doors in 1,000 rooms", ...race([[update()]]));
  printRow("fieldOfView, radius 12 on open floor", ...race([[fieldOfView()]]));
  console.log();
}

/** The worst case: every unit is at a door, and on every other frame is somewhere else. */
function update() {
  /** @type {import("../../src/js/api.js").Level} */
  const level = GENERATE.run(GENERATE.input(1000, 1));
  const doors = new DoorSystem(level);
  const frames = [0, 1].map((frame) =>
    level.doors
      .slice(1000 * frame, 1000 * frame + 200)
      .map(({ sprite: { x, y } }, id) => ({ id, faction: "ally", x, y })),
  );
  let frame = 0;
  return () => doors.update(frames[frame++ % 2]);
}

function fieldOfView() {
  const hall = generateDungeon({ rooms: 1, minRoomSize: 30, seed: 1 });
  const eyes = new DoorSystem(hall);
  return () => eyes.fieldOfView(hall.spawn, 12);
}
