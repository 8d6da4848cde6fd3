// Plays the Phaser example of docs/art.md, in each major version of Phaser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { generateDungeon, templateFromTiled, toTiled } from "doorwright";
import { PNG } from "pngjs";
import { drawStone } from "../../src/js/art/stone.js";
import { draw } from "../../src/js/cli/png.js";
import { serve } from "../../src/js/server.js";
import { launch } from "./browsers.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const [, EXAMPLE] = read("docs/art.md").match(/^```js phaser\n(.*?)^```/ms);
const NAMES = ["cell", "hall", "shrine"];
const templates = Object.fromEntries(
  NAMES.map((name) => [name, templateFromTiled(read(`examples/rooms/${name}.tmx`))]),
);
const imports = {
  phaser: "/phaser.js",
  doorwright: "/src/js/index.js",
  "doorwright/phaser": "/src/js/phaser/index.js",
};
const PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">${EXAMPLE.replace("const level =", "const level = window.level =")}
Object.assign(window, { game, art, addLevel, ...(await import("doorwright")) });</script>`;
/** Chromium says these of any page that uses WebGL on a machine with no GPU. */
const NO_GPU = /Automatic fallback to software WebGL|GPU stall due to ReadPixels/;

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch("Chromium", process.env), serve()])));
after(() => Promise.all([browser?.close(), server?.close()]));

/** Opens the example with its clock stopped: the game moves only when `step` is called. */
async function open(t, phaser) {
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => {
    if (["warn", "error"].includes(message.type()) && !NO_GPU.test(message.text())) complaints.push(message.text());
  });
  t.after(() => page.close().then(() => assert.deepEqual(complaints, [])));
  const files = {
    game: { contentType: "text/html", body: PAGE },
    "phaser.js": { contentType: "text/javascript", body: read(`node_modules/${phaser}/dist/phaser.esm.min.js`) },
    ...Object.fromEntries(NAMES.map((name) => [`rooms/${name}.tmx`, { body: read(`examples/rooms/${name}.tmx`) }])),
  };
  await page.setViewport({ width: 1024, height: 768 });
  await page.setRequestInterception(true);
  page.on("request", (request) => {
    const file = files[request.url().slice(server.url.length)];
    return file ? request.respond(file) : request.continue();
  });
  await page.goto(`${server.url}game`);
  await page.waitForFunction(() => window.level);
  await page.evaluate(() => {
    const { game } = window;
    game.loop.stop();
    let now = game.loop.now;
    window.scene = game.scene.scenes[0];
    window.player = window.scene.children.getByName("player");
    window.step = (frames = 1) => {
      game.scene.isProcessing = false;
      while (frames--) game.headlessStep((game.loop.now = now += 17), 17);
    };
    window.picture = () => (game.step((now += 17), 17), game.canvas.toDataURL().split(",")[1]);
  });
  return page;
}

test("the example is at most 20 lines", () => assert.ok(EXAMPLE.trimEnd().split("\n").length <= 20));

for (const phaser of ["phaser3", "phaser"]) {
  describe(`art in ${phaser}`, () => {
    test("walls stop the player, who walks through doors, and the minimap follows", async (t) => {
      const page = await open(t, phaser);
      const { doors, rooms } = generateDungeon({ templates, rooms: 12, seed: 1 });
      const door = doors.find(({ roomId }) => roomId === rooms[0].id);
      const [arrow, x, y] = {
        north: ["Up", 0, 1],
        south: ["Down", 0, -1],
        east: ["Right", -1, 0],
        west: ["Left", 1, 0],
      }[door.direction];
      const walkFrom = async (across, down) => {
        await page.evaluate((x, y) => window.player.body.reset(x, y), 32 * across + 16, 32 * down + 16);
        await page.keyboard.down(`Arrow${arrow}`);
        await page.evaluate(() => window.step(50));
        await page.keyboard.up(`Arrow${arrow}`);
        return page.evaluate(() => (window.step(2), [...window.minimap.visited]));
      };
      await page.evaluate(() => void (window.minimap = window.level.addMinimap()));
      assert.deepEqual(await walkFrom(door.tile.x + x + 2 * y, door.tile.y + y + 2 * x), [door.roomId]);
      assert.deepEqual(await walkFrom(door.tile.x + x, door.tile.y + y), [door.roomId, door.connectedRoom]);
    });

    test("the scene shows what the map does, with turned rooms, and a secret door is wall until it is revealed", async (t) => {
      const page = await open(t, phaser);
      const turned = Object.fromEntries(
        NAMES.map((name) => [name, { ...templates[name], rotate: true, mirror: true }]),
      );
      const edges = [
        { from: "a", to: "b", secret: true },
        { from: "b", to: "c" },
      ];
      const rooms = ["a", "b", "c"].map((id) => ({ id, template: "cell" }));
      const dungeon = generateDungeon({ templates: turned, rooms, edges, seed: 2, corridors: "routed" });
      const shut = structuredClone(dungeon);
      for (const { secret, tile } of dungeon.doors) if (secret) shut.map.tiles[tile.y * shut.map.width + tile.x] = 2;
      const [bounds, ...pictures] = await page.evaluate((text) => {
        const { scene, player, level, addLevel, art, step, picture } = window;
        level.destroy();
        player.setVisible(false);
        const { system, doors, bounds } = addLevel(scene, JSON.parse(text), art);
        scene.cameras.main.stopFollow().setScroll(0, 0).ignore(doors);
        const before = picture();
        for (const { doorProperties } of doors) if (doorProperties.hidden) system.reveal(doorProperties.id);
        return [bounds, before, (step(), picture())];
      }, JSON.stringify(dungeon));

      assert.deepEqual(bounds, { x: 0, y: 0, width: 32 * dungeon.map.width, height: 32 * dungeon.map.height });
      const stone = drawStone(toTiled(dungeon, { autotile: true }).tilesets[0]);
      const [hidden, revealed] = [shut, dungeon].map((world, at) => {
        const expected = draw(toTiled(world, { templates, autotile: true }), () => stone);
        const shown = PNG.sync.read(Buffer.from(pictures[at], "base64"));
        let wrong = 0;
        for (let y = 0; y < Math.min(expected.height, shown.height); y++) {
          const row = ({ data, width }) =>
            Buffer.from(data.subarray(4 * y * width).subarray(0, 4 * Math.min(expected.width, shown.width)));
          const [wanted, got] = [row(expected), row(shown)];
          wrong += wanted.filter((part, at) => at % 4 < 3 && Math.abs(part - got[at]) > 2).length;
        }
        return wrong;
      });
      assert.deepEqual([hidden, revealed, pictures[0] === pictures[1]], [0, 0, false]);
    });
  });
}
