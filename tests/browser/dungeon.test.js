import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { generateDungeon, validate } from "../../src/js/index.js";
import { serve } from "../../src/js/server.js";
import { launch } from "./browsers.js";
import { EditorPage } from "./editor-page.js";

/** @import { Browser } from "puppeteer-core" */

for (const name of /** @type {const} */ (["Firefox", "Chromium"])) {
  describe(`the dungeon view in ${name}`, () => {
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
      await editor.page.click("#show-dungeon");
      await editor.waitForText("#dungeon-totals", "20 rooms");
    });

    afterEach(async () => {
      await editor.page.browserContext().close();
      assert.deepEqual(editor.errors, []);
    });

    /** @type {(field: string, value: string) => Promise<void>} */
    async function set(field, value) {
      await editor.page.click(`[name=${field}]`, { count: 3 });
      await editor.page.keyboard.type(value);
      await editor.page.keyboard.press("Enter");
    }

    it("steps back to a pass at which the checks fail, and on to one at which all hold", async () => {
      await editor.page.focus("#pass");
      await editor.page.keyboard.press("Home");
      await editor.waitForText("#pass-name", "place_rooms");
      assert.match(await editor.text("#checklist .error"), /The spawn is walkable1 fault/);
      assert.match(await editor.text("#checklist .unchecked"), /Every room can be reached/);
      await editor.page.keyboard.press("End");
      await editor.waitForText("#checks-passed", "7 of 7 pass");
    });

    it("exports the dungeon that the library gives for the settings and another seed", async () => {
      await editor.page.click("#another");
      await set("rooms", "7");
      await editor.waitForText("#dungeon-totals", "7 rooms");
      const seed = await editor.page.$eval("input#seed", (input) => input.valueAsNumber);
      const text = await editor.page.evaluate(() => {
        let href = "";
        HTMLAnchorElement.prototype.click = function () {
          href = this.href;
        };
        document.getElementById("export-dungeon")?.click();
        return fetch(href).then((response) => response.text());
      });
      assert.deepEqual(JSON.parse(text).map.tiles, [...generateDungeon({ seed, rooms: 7 }).map.tiles]);
      assert.equal(validate(JSON.parse(text)).ok, true);
    });

    it("says why settings are refused or cannot be met, and checks nothing", async () => {
      await set("width", "9");
      await set("height", "9");
      await editor.waitForText("#dungeon-status", "No dungeon");
      assert.equal((await editor.texts("#dungeon-problems .error")).length, 1);
      await set("corridorWidth", "99");
      await editor.waitForText("#dungeon-problems", "corridorWidth is 99");
      assert.equal((await editor.texts("#checklist .unchecked")).length, 7);
    });

    it("zooms and fits, and keeps its keys from the scenario", async () => {
      const scenario = async () => [await editor.text("#totals"), await editor.text("#zoom")];
      const [untouched, fitted] = [await scenario(), await editor.text("#dungeon-zoom")];
      await editor.page.focus("#dungeon-canvas");
      for (const key of /** @type {const} */ (["n", "+", "?"])) await editor.page.keyboard.press(key);
      assert.notEqual(await editor.text("#dungeon-zoom"), fitted);
      await editor.page.keyboard.press("f");
      assert.equal(await editor.text("#dungeon-zoom"), fitted);
      await editor.page.click("#show-scenario");
      assert.deepEqual(await scenario(), untouched);
      assert.equal(await editor.page.$("dialog:modal"), null);
    });
  });
}
