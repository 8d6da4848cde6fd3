import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { serve } from "../../src/js/server.js";
import { launch } from "./browsers.js";
import { EditorPage } from "./editor-page.js";

/** @import { Browser, KeyInput } from "puppeteer-core" */

/** Rooms in a row, so narrow that walking north meets every door and key. */
const TOWER = {
  startRoom: "hall",
  roomTypes: { cell: { width: 5, height: 6, doorSlots: { north: [2], south: [2] } } },
  rooms: {
    hall: { type: "cell", connections: { north: "study", south: "cellar" } },
    cellar: { type: "cell", connections: { north: "hall" }, objects: [{ type: "key", key_id: "brass" }] },
    study: { type: "cell", connections: { south: "hall", north: "vault" }, locked: true, requires: "brass" },
    vault: { type: "cell", connections: { south: "study" }, locked: true, lockType: "pin", requires: "1234" },
  },
};

for (const name of /** @type {const} */ (["Firefox", "Chromium"])) {
  describe(`play mode in ${name}`, () => {
    /** @type {Awaited<ReturnType<typeof serve>>} */
    let server;
    /** @type {Browser} */
    let browser;
    /** @type {EditorPage} */
    let editor;

    before(async () => {
      server = await serve({ port: 0 });
      browser = await launch(name, process.env);
    });

    after(async () => {
      await browser?.close();
      await server?.close();
    });

    beforeEach(async () => {
      editor = await EditorPage.open(browser, server.url);
    });

    afterEach(async () => {
      await editor.page.browserContext().close();
      assert.deepEqual(editor.errors, []);
    });

    /** @type {(key: KeyInput, selector: string, text: string) => Promise<void>} */
    async function walkUntil(key, selector, text) {
      await editor.page.keyboard.down(key);
      await editor.waitForText(selector, text);
      await editor.page.keyboard.up(key);
    }

    it("is stopped by a lock, fetches the key, opens a pin lock by a click, and changes nothing", async () => {
      const { page } = editor;
      await page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "tower.json"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, JSON.stringify(TOWER));
      await editor.waitForText("#file-name", "tower.json");
      const editorState = async () => [await editor.text("#totals"), await page.$eval("canvas", (c) => c.toDataURL())];
      const untouched = await editorState();

      await page.click("#play");
      await walkUntil("ArrowUp", "#play-message", "it needs brass");
      assert.equal(await editor.text("#play-room"), "hall");
      await walkUntil("s", "#play-held", "brass");
      await page.mouse.move(640, 80);
      await page.mouse.down();
      await editor.waitForText("#play-message", "pin lock");
      await page.mouse.up();
      // The door is just above the player, once the camera has caught up.
      while (!(await editor.text("#play-message")).includes("Opened")) await page.mouse.click(640, 390);
      await walkUntil("w", "#play-room", "vault");
      await page.keyboard.press("n");
      await page.keyboard.press("Escape");
      await page.waitForSelector("#playing", { hidden: true });
      assert.deepEqual(await editorState(), untouched);
    });

    it("plays the dungeon, and gives a notice for a level with no rooms", async () => {
      const { page } = editor;
      await page.click("#show-dungeon");
      await editor.waitForText("#dungeon-totals", "20 rooms");
      await page.click("#play");
      await page.waitForSelector("#play-room:not(:empty)");
      await page.click("#stop");
      await page.click("#show-scenario");
      await page.focus("#canvas");
      await page.keyboard.down("Control");
      await page.keyboard.press("a");
      await page.keyboard.up("Control");
      await page.keyboard.press("Delete");
      await page.waitForSelector("#empty", { visible: true });
      await page.click("#play");
      await editor.waitForText("#notice", "no rooms to walk in");
    });
  });
}
