import assert from "node:assert/strict";
import { inEachBrowser } from "./in-each-browser.js";

const zoom = async (editor) => parseFloat(await editor.text("#zoom"));
const focused = ({ page }) => page.evaluate(() => document.activeElement.id);

/** The driver has only a US keyboard. */
const pressForeign = ({ page }, init) =>
  page.$eval(
    "#canvas",
    (canvas, init) => canvas.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })),
    init,
  );

inEachBrowser("the keys and the wheel", (test) => {
  test("undo and redo the level from a field whose typing is applied, and only the typing before", async (editor) => {
    await editor.choose("security");
    const [text, width] = [await editor.saved(), await editor.value("#room-width")];
    await editor.fill("#room-width", "15");
    await editor.page.keyboard.type("0");
    await editor.control("z");
    assert.match(await editor.text("#room-details"), /15 × /);
    await editor.page.keyboard.press("Escape");
    await editor.fill("#room-width", "20");
    await editor.control("z");
    assert.equal(await editor.value("#room-width"), "15");
    await editor.fill("#room-width", "20");
    assert.match(await editor.text("#room-details"), /20 × /);
    await editor.control("z");
    await editor.control("y");
    assert.equal(await editor.value("#room-width"), "20");
    await editor.control("z");
    await editor.control("z");
    assert.equal(await editor.value("#room-width"), width);
    assert.equal(await editor.saved(), text);
  });

  test("leave any field on Escape, with its typing dropped and the room still selected", async (editor) => {
    await editor.choose("security");
    for (const field of ["#connect-room", "#room-name", "#room-x"]) {
      const before = await editor.value(field);
      await editor.type(field, "64");
      await editor.page.keyboard.press("Escape");
      assert.deepEqual([await focused(editor), await editor.value(field)], ["canvas", before]);
      assert.equal(await editor.text("#inspector-title"), "Room");
    }
  });

  test("go by a key's place on a Cyrillic keyboard, and by its letter on a Latin one", async (editor) => {
    await pressForeign(editor, { key: "т", code: "KeyN" });
    assert.match(await editor.text("#totals"), /^10 rooms/);
    await pressForeign(editor, { key: "я", code: "KeyZ", ctrlKey: true });
    assert.match(await editor.text("#totals"), /^9 rooms/);
    await pressForeign(editor, { key: "Я", code: "KeyZ", ctrlKey: true, shiftKey: true });
    assert.match(await editor.text("#totals"), /^10 rooms/);
    await pressForeign(editor, { key: "z", code: "KeyW", ctrlKey: true });
    assert.match(await editor.text("#totals"), /^9 rooms/);
  });

  test("zoom by one step for a notch with Ctrl held", async (editor) => {
    const before = await zoom(editor);
    await editor.page.mouse.move(400, 400);
    await editor.holding("Control", () => editor.page.mouse.wheel({ deltaY: -120 }));
    while ((await zoom(editor)) === before);
    assert.ok(Math.abs((await zoom(editor)) - 1.25 * before) < 2);
  });

  test("connect a new room to any other with no problem left", async (editor) => {
    for (const host of ["security", "foyer", "long_hall", "vault", "gift_shop"]) {
      await editor.page.focus("#canvas");
      for (const key of ["Escape", "n", "f"]) await editor.page.keyboard.press(key);
      await editor.holding("Shift", () => editor.choose(host));
      await editor.page.keyboard.press("c");
      assert.equal(await editor.text("#totals"), "10 rooms · 9 connections");
      assert.equal(await editor.text("#problem-count"), "None", await editor.text("#problems .message"));
      await editor.control("z");
      await editor.control("z");
    }
  });

  test("add a room against the selected one, so that connecting them moves nothing", async (editor) => {
    await editor.choose("security");
    for (const key of ["n", "f"]) await editor.page.keyboard.press(key);
    const before = await editor.locate("room");
    await editor.holding("Shift", () => editor.choose("security"));
    await editor.page.keyboard.press("c");
    assert.deepEqual(await editor.locate("room"), before);
    assert.equal(await editor.text("#problem-count"), "None");
  });

  test("pan while a drag is held at the window's edge, and stop on Escape", async (editor) => {
    const { page } = editor;
    const { x, y } = await editor.locate("security");
    const before = await editor.locate("foyer");
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(1, y, { steps: 3 });
    const held = Number(await editor.value("#room-x"));
    await page.waitForFunction((held) => document.querySelector("#room-x").value < held - 100, {}, held);
    await page.keyboard.press("Escape");
    const after = await editor.canvasText();
    assert.notEqual(after.find(({ text }) => text === "foyer")?.x, before.x);
    assert.deepEqual(await editor.canvasText(), after);
    await page.mouse.up();
  });
});
