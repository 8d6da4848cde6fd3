// Plays the floor of docs/guide-roguelite.md.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHASERS, gamePages, phaserBlocks } from "./game-page.js";

const [EXAMPLE] = phaserBlocks("docs/guide-roguelite.md");
const script = `${EXAMPLE.replace("const level =", "const level = window.level =")}
Object.assign(window, { game, floor });`;

const open = gamePages();

for (const phaser of PHASERS) {
  test(`in ${phaser}, the guide's locks open once their keys are picked up, and the boss's room is noticed`, async (t) => {
    const page = await open(t, { phaser, script });
    const seen = await page.evaluate(() => {
      const { floor, level, player, scene, step } = window;
      const goTo = ({ x, y }) => (player.body.reset(x, y), step(5));
      const tryLocks = () => {
        floor.doors.filter(({ locked }) => locked).forEach(goTo);
        return new Set(floor.doors.map(({ id }) => id).filter((id) => level.system.isLocked(id))).size;
      };
      let bosses = 0;
      scene.events.on("boss", () => bosses++);
      const before = { locks: tryLocks() };
      floor.keys.forEach(goTo);
      const locks = tryLocks();
      const { x, y, width, height } = floor.rooms.find(({ id }) => id === floor.goal);
      goTo({ x: 16 * (x + width / 2), y: 16 * (y + height / 2) });
      return [before.locks, locks, bosses > 0];
    });
    assert.deepEqual(seen, [2, 0, true]);
  });
}
