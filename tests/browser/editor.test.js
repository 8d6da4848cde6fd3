import assert from "node:assert/strict";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { serve } from "../../src/js/server.js";
import { launch } from "./browsers.js";
import { EditorPage } from "./editor-page.js";

/** @import { Browser } from "puppeteer-core" */

const TWO_ROOMS = JSON.stringify({
  startRoom: "porch",
  rooms: { porch: { connections: { north: "attic" } }, attic: { connections: { south: "porch" } } },
});

for (const name of /** @type {const} */ (["Firefox", "Chromium"])) {
  describe(`the editor in ${name}`, () => {
    /** @type {Awaited<ReturnType<typeof serve>>} */
    let server;
    /** @type {Browser} */
    let browser;
    /** @type {string} */
    let folder;
    /** @type {EditorPage} */
    let editor;

    before(async () => {
      folder = await mkdtemp(join(tmpdir(), "doorwright-"));
      server = await serve({ port: 0 });
      browser = await launch(name, process.env);
    });

    after(async () => {
      await browser?.close();
      await server?.close();
      await rm(folder, { recursive: true });
    });

    beforeEach(async () => {
      editor = await EditorPage.open(browser, server.url);
    });

    afterEach(async () => {
      await editor.page.close();
      assert.deepEqual(editor.errors, []);
    });

    /** @type {(file: string, text: string) => Promise<void>} */
    async function pick(file, text) {
      await writeFile(join(folder, file), text);
      await editor.pick(join(folder, file));
    }

    it("opens every example without a problem", async () => {
      for (const file of await readdir(new URL("../../www/examples/", import.meta.url))) {
        await editor.page.select("#examples", file);
        await editor.waitForText("#file-name", file);
        assert.equal(await editor.text("#problem-count"), "None", file);
      }
    });

    it("shows a misaligned door and its offset while the room is still held", async () => {
      await editor.hold("security", { x: 96, y: 0 });
      assert.deepEqual(await editor.texts("#problems .code"), ["door-misaligned"]);
      const offset = await editor.text("#problems .offset");
      assert.match(offset, /^x [+−]96 px$/);
      await editor.locate(offset);
    });

    it("clears the problem when the room is dragged back", async () => {
      await editor.drag("security", { x: 96, y: 0 });
      assert.equal(await editor.text("#problem-count"), "1 error");
      await editor.drag("security", { x: -96, y: 0 });
      assert.equal(await editor.text("#problem-count"), "None");
    });

    it("reports a room dragged over another", async () => {
      await editor.drag("security", { x: -96, y: 0 });
      assert.ok((await editor.texts("#problems .code")).includes("rooms-overlap"));
    });

    it("puts the room back when Escape cancels a drag", async () => {
      const home = await editor.locate("security");
      await editor.hold("security", { x: 96, y: 64 });
      assert.notDeepEqual(await editor.locate("security"), home);
      await editor.page.keyboard.press("Escape");
      await editor.page.mouse.up();
      assert.deepEqual(await editor.locate("security"), home);
    });

    it("applies a fix from the problems panel", async () => {
      await editor.drag("security", { x: 64, y: 0 });
      await editor.page.locator("#problems .fix").click();
      assert.equal(await editor.text("#problem-count"), "None");
    });

    it("zooms about the pointer, and still drags true to scale", async () => {
      const before = await editor.locate("gift_shop");
      const zoom = await editor.text("#zoom");
      await editor.page.mouse.move(before.x, before.y);
      await editor.page.mouse.wheel({ deltaY: 120 });
      await editor.page.waitForFunction((zoom) => document.querySelector("#zoom")?.textContent !== zoom, {}, zoom);
      const now = await editor.locate("gift_shop");
      assert.ok(Math.hypot(now.x - before.x, now.y - before.y) < 2);
      await editor.drag("security", { x: 128, y: 0 });
      assert.match(await editor.text("#problems .offset"), /^x [+−]128 px$/);
    });

    it("pans by the background, and fits again on F", async () => {
      const home = await editor.locate("foyer");
      await editor.page.mouse.move(20, 100);
      await editor.page.mouse.down();
      await editor.page.mouse.move(90, 130, { steps: 2 });
      await editor.page.mouse.up();
      assert.deepEqual(await editor.locate("foyer"), { x: home.x + 70, y: home.y + 30 });
      await editor.page.keyboard.press("f");
      assert.deepEqual(await editor.locate("foyer"), home);
    });

    it("opens a picked file", async () => {
      await pick("house.json", TWO_ROOMS);
      await editor.waitForText("#file-name", "house.json");
      assert.equal(await editor.text("#totals"), "2 rooms · 1 connection");
      assert.ok((await editor.locate("attic")).y < (await editor.locate("porch")).y);
    });

    it("opens a dropped file", async () => {
      await editor.page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "dropped.json"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }, TWO_ROOMS);
      await editor.waitForText("#file-name", "dropped.json");
      await editor.locate("attic");
    });

    it("names the line and column of a broken file, and keeps the open work", async () => {
      await editor.drag("security", { x: 96, y: 0 });
      const moved = await editor.locate("security");
      await pick("broken.json", '{\n  "rooms": {\n    "a": ?\n  }\n}');
      await editor.waitForText("#notice", "broken.json");
      assert.match(await editor.text("#notice"), /line 3, column 10/i);
      assert.equal(await editor.text("#file-name"), "museum.json");
      assert.deepEqual(await editor.locate("security"), moved);
    });

    it("shows markup in a room's name as text", async () => {
      const id = "<img src=x onerror=alert(1)>";
      await pick("markup.json", JSON.stringify({ startRoom: id, rooms: { [id]: { connections: { north: "gone" } } } }));
      await editor.waitForText("#file-name", "markup.json");
      await editor.page.click("#canvas");
      assert.ok((await editor.text("#problems .message")).includes(id));
      assert.ok((await editor.text("#room-details")).includes(id));
      assert.equal(await editor.page.$("img[src=x]"), null);
    });
  });
}
