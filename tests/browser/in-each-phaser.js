// Opens the example of docs/phaser.md in each major version of Phaser.

import { describe } from "node:test";
import { PHASERS, gamePages, phaserBlocks, read } from "./game-page.js";

const [MAIN, ROOMS, KEYS] = phaserBlocks("docs/phaser.md");
/** The first example, with the changes that the page goes on to describe. */
const EXAMPLE = MAIN.replace(/^const rooms = .*/m, ROOMS).replace(/^}$/m, `${KEYS}}`);
const SCRIPT = `${EXAMPLE}
Object.assign(window, { game, level, addLevel, ...(await import("doorwright")) });`;

const openGame = gamePages();

async function open(t, phaser) {
  const page = await openGame(t, { phaser, script: SCRIPT });
  await page.evaluate(() => {
    window.doorSprites = () => window.scene.children.list.filter((child) => child.doorProperties);
    window.addEmptyScene = () => {
      window.game.scene.remove(window.scene.scene.key);
      return (window.scene = window.game.scene.add("empty", {}, true));
    };
    window.draw();
  });
  return page;
}

/** Calls `tests` once for each version, with the function that opens the example in it. */
export function inEachPhaser(tests) {
  for (const phaser of PHASERS) {
    const { version } = JSON.parse(read(`node_modules/${phaser}/package.json`));
    describe(`Phaser ${version}`, () => tests((t) => open(t, phaser)));
  }
}
