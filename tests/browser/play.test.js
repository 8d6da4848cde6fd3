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

async function playTower(editor) {
  await editor.load("tower.json", JSON.stringify(TOWER));
  await editor.page.click("#play");
  await editor.waitForText("#play-room", "hall");
}

/** How far down the window the locked door is, found by its colour in the column that the player stands in. */
async function doorAhead({ page }) {
  const found = await page.waitForFunction(() => {
    const canvas = document.querySelector("#play-canvas");
    const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, 0, 1, canvas.height / 2);
    const colour = getComputedStyle(canvas).getPropertyValue("--door-locked");
    const row = new Uint32Array(data.buffer).findIndex((_, y) => {
      const channels = [...data.slice(4 * y, 4 * y + 3)];
      return `#${channels.map((value) => value.toString(16)).join("")}` === colour;
    });
    return row >= 0 && canvas.getBoundingClientRect().top + row + 10;
  });
  return Math.round(await found.jsonValue());
}

inEachBrowser("play mode", (test) => {
  test("is stopped by a lock, fetches the key, opens a pin lock by a click, and changes nothing", async (editor) => {
    const { page } = editor;
    await editor.load("tower.json", JSON.stringify(TOWER));
    const editorState = async () => [await editor.text("#totals"), await page.$eval("#canvas", (c) => c.toDataURL())];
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

  test("walks to a door that a finger is held on, whatever a second finger does", async (editor) => {
    const { touchscreen } = editor.page;
    await playTower(editor);
    const first = await touchscreen.touchStart(640, await doorAhead(editor));
    await (await touchscreen.touchStart(200, 700)).end();
    // The finger is still down, so it is walking into the door that says this.
    await editor.waitForText("#play-message", "it needs brass");
    await first.move(640, 780);
    await (await touchscreen.touchStart(200, 100)).end();
    await editor.waitForText("#play-held", "brass");
    await first.end();
  });

  test("leaves nothing of the last game on a dungeon that has no walls yet", async (editor) => {
    const { page } = editor;
    await editor.newDungeon();
    await page.focus("#pass");
    for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
    await page.click("#play");
    await page.waitForSelector("#play-room:not(:empty)");
    const stains = await page.$eval("#play-canvas", async (canvas) => {
      const context = canvas.getContext("2d");
      context.save();
      context.fillStyle = "#f0f";
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.restore();
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const pixels = new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      return pixels.filter((pixel) => pixel === 0xffff00ff).length;
    });
    assert.equal(stains, 0);
  });

  test("plays the dungeon, and gives a notice for a level with no rooms", async (editor) => {
    const { page } = editor;
    await editor.newDungeon();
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
