import assert from "node:assert/strict";
import { inEachBrowser } from "./in-each-browser.js";

inEachBrowser("the editor", (test) => {
  test("shows a misaligned door and its offset while the room is still held", async (editor) => {
    await editor.hold("security", { x: 96, y: 0 });
    assert.deepEqual(await editor.texts("#problems .code"), ["door-misaligned"]);
    const offset = await editor.text("#problems .offset");
    assert.match(offset, /^x [+−]96 px$/);
    await editor.locate(offset);
  });

  test("clears the problem when the room is dragged back", async (editor) => {
    await editor.drag("security", { x: 96, y: 0 });
    assert.equal(await editor.text("#problem-count"), "1 error");
    await editor.drag("security", { x: -96, y: 0 });
    assert.equal(await editor.text("#problem-count"), "None");
  });

  test("reports a room dragged over another", async (editor) => {
    await editor.drag("security", { x: -96, y: 0 });
    assert.ok((await editor.texts("#problems .code")).includes("rooms-overlap"));
  });

  test("zooms about the pointer, and still drags true to scale", async (editor) => {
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

  test("pans by the background, and fits again on F", async (editor) => {
    const home = await editor.locate("foyer");
    await editor.page.mouse.move(20, 100);
    await editor.page.mouse.down();
    await editor.page.mouse.move(90, 130, { steps: 2 });
    await editor.page.mouse.up();
    assert.deepEqual(await editor.locate("foyer"), { x: home.x + 70, y: home.y + 30 });
    await editor.page.keyboard.press("f");
    assert.deepEqual(await editor.locate("foyer"), home);
  });
});
