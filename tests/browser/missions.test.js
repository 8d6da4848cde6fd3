import assert from "node:assert/strict";
import { inEachBrowser } from "./in-each-browser.js";

/** So narrow that walking north meets every door and key. */
const TOWER = {
  startRoom: "hall",
  goal: "roof",
  roomTypes: { cell: { width: 5, height: 10, doorSlots: { north: [2], south: [2] } } },
  rooms: {
    hall: {
      type: "cell",
      connections: { north: "study" },
      content: [{ key_id: "small", offset: { x: 0, y: -2 } }],
      doors: [{ connectedRoom: "study", oneWay: true, locked: true, requires: "small", consumes: true }],
    },
    study: { type: "cell", connections: { south: "hall", north: "roof" } },
    roof: { type: "cell", connections: { south: "study" }, doors: [{ connectedRoom: "study", secret: true }] },
  },
};

const isDrawn = async (editor, text) => (await editor.canvasText()).some((entry) => entry.text === text);

async function chooseDoor(editor, from, to) {
  await editor.choose(from);
  await editor.page.locator(`#connections ::-p-text(${to})`).click();
}

inEachBrowser("missions", (test) => {
  test("a room's keys, goal and lock are set in the inspector, and a trap comes and goes", async (editor) => {
    const { page } = editor;
    await editor.choose("vault");
    await page.click("#room-goal");
    assert.ok(await isDrawn(editor, "GOAL"));
    await editor.choose("workshop");
    assert.match(await editor.text("#other-keys"), /curator_card/);
    await page.click("#lock-consumes");
    await editor.choose("security");
    await page.click("#room-locked");
    await editor.fill("#lock-requires", "workshop_key");
    await page.click("#lock-consumes");
    assert.deepEqual(await editor.texts("#problems .code"), ["soft-lock"]);
    const [trap, room] = [await editor.locate("TRAP"), await editor.locate("security")];
    assert.ok(Math.hypot(trap.x - room.x, trap.y - room.y) < 50);

    await editor.fill("#room-keys", "workshop_key");
    assert.equal(await editor.text("#problem-count"), "None");
    assert.ok(!(await isDrawn(editor, "TRAP")));
    const { goal, rooms } = JSON.parse(await editor.saved());
    assert.deepEqual(
      [goal, rooms.security.consumes, rooms.security.content[0].key_id],
      ["vault", true, "workshop_key"],
    );
  });

  test("a door is unlocked, locked from its other side, hidden and made one-way", async (editor) => {
    const { page } = editor;
    await chooseDoor(editor, "gemstones", "vault");
    assert.equal(await editor.value("#door-requires"), "curator_card");
    await page.click("#door-locked");
    assert.ok(!(await editor.shows("#door-requires")));
    await page.click("#door-other-side");
    await page.click("#door-locked");
    await editor.fill("#door-requires", "workshop_key");
    await page.click("#door-consumes");
    await page.click("#door-secret");
    await page.select("#door-way", "forth");
    assert.deepEqual(await editor.texts("#problems .code"), ["unfinishable"]);

    const { gemstones, vault } = JSON.parse(await editor.saved()).rooms;
    assert.deepEqual(gemstones.doors, [{ connectedRoom: "vault", direction: "north", locked: false }]);
    const rules = { locked: true, requires: "workshop_key", consumes: true, secret: true, oneWay: true };
    assert.deepEqual(vault.doors, [{ connectedRoom: "gemstones", direction: "south", ...rules }]);
  });

  test("play spends a key, finds a secret, reaches the goal and cannot go back", async (editor) => {
    await editor.load("tower.json", JSON.stringify(TOWER));
    await editor.page.click("#play");
    await editor.waitForText("#play-goal", "Goal: roof");
    await editor.holding("w", () => editor.waitForText("#play-message", "reached the goal"));
    assert.deepEqual([await editor.text("#play-goal"), await editor.text("#play-held")], ["Finished", ""]);
    await editor.holding("s", () => editor.waitForText("#play-message", "one-way"));
    assert.equal(await editor.text("#play-room"), "study");
  });
});
