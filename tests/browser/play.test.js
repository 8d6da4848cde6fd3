import assert from "node:assert/strict";
import { inEachBrowser } from "./in-each-browser.js";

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

const walkUntil = (editor, key, selector, text) => editor.holding(key, () => editor.waitForText(selector, text));

inEachBrowser("play mode", (test) => {
  test("is stopped by a lock, fetches the key, opens a pin lock by a click, and changes nothing", async (editor) => {
    const { page } = editor;
    await editor.load("tower.json", JSON.stringify(TOWER));
    const editorState = async () => [await editor.text("#totals"), await page.$eval("canvas", (c) => c.toDataURL())];
    const untouched = await editorState();

    await page.click("#play");
    await walkUntil(editor, "ArrowUp", "#play-message", "it needs brass");
    assert.equal(await editor.text("#play-room"), "hall");
    await walkUntil(editor, "s", "#play-held", "brass");
    await page.mouse.move(640, 80);
    await page.mouse.down();
    await editor.waitForText("#play-message", "pin lock");
    await page.mouse.up();
    // The door is just above the player, once the camera has caught up.
    while (!(await editor.text("#play-message")).includes("Opened")) await page.mouse.click(640, 390);
    await walkUntil(editor, "w", "#play-room", "vault");
    await page.keyboard.press("n");
    await page.keyboard.press("Escape");
    await page.waitForSelector("#playing", { hidden: true });
    assert.deepEqual(await editorState(), untouched);
  });

  test("plays the dungeon, and gives a notice for a level with no rooms", async (editor) => {
    const { page } = editor;
    await page.click("#show-dungeon");
    await editor.waitForText("#dungeon-totals", "20 rooms");
    await page.click("#play");
    await page.waitForSelector("#play-room:not(:empty)");
    await page.click("#stop");
    await page.click("#show-scenario");
    await page.focus("#canvas");
    await editor.control("a");
    await page.keyboard.press("Delete");
    await page.waitForSelector("#empty", { visible: true });
    await page.click("#play");
    await editor.waitForText("#notice", "no rooms to walk in");
  });
});
