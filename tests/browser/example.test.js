// Plays the game in examples/phaser, by dragging as a finger would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addPlayer } from "./example-player.js";
import { gamePages, read, stopClock } from "./game-page.js";

const open = gamePages();
const html = read("examples/phaser/index.html").replace(/<script.*<\/script>/, "");
const script = 'import { game } from "./main.js"; window.game = game;';
const PHONE = { width: 390, height: 700, hasTouch: true, isMobile: true };

const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

/** Presses the menu's first button, which must have this label, and adds the player. */
async function begin(page, label) {
  await page.evaluate(() => window.step(2));
  assert.equal(await textOf(page, "#choices button"), label);
  await page.tap("#choices button");
  await page.evaluate(addPlayer);
}

/** The test's player walks straight at what it wants, and so needs more hearts than a person does. */
const giveHearts = (page) =>
  page.evaluate(() => {
    window.heartsAtFirst = window.scene.run.hearts = window.scene.run.maxHearts = 300;
  });

test("the example can be played through three floors to the crown", async (t) => {
  const page = await open(t, { html, script, query: "?seed=1", viewport: PHONE });
  await begin(page, "Begin");
  await giveHearts(page);
  const seen = await page.evaluate(() => window.play());
  assert.equal(await page.evaluate(() => window.scene.run.floor), 2);
  assert.match(await textOf(page, "#title"), /crown/);
  for (const event of ["bars", "a secret door", "a gold lock", "a silver lock", "a purchase", "the ogre"]) {
    assert.ok(seen.includes(event), `${event} is not among ${seen.join(", ")}`);
  }
  assert.ok(seen.some((event) => event.endsWith("door of 32 px")));
});

test("the example goes on where it was left when the page is opened again", async (t) => {
  const page = await open(t, { html, script, query: "?seed=2", viewport: PHONE });
  await begin(page, "Begin");
  await giveHearts(page);
  await page.evaluate(() => window.play(({ run }) => run.floor === 1 && run.here.keys.length > 0));
  await page.tap("#pause");
  const state = () =>
    page.evaluate(() => {
      const { run, party, level } = window.scene;
      const { floor, coins, here } = run;
      return { floor, coins, keys: here.keys, gone: here.gone, x: party.player.x, visited: level.system.visited() };
    });
  const before = await state();

  await page.reload();
  await stopClock(page);
  await begin(page, "Continue");
  assert.deepEqual(await state(), before);
});

test("the example's level code is under 100 lines", () => {
  assert.ok(read("examples/phaser/level.js").split("\n").length < 100);
});
