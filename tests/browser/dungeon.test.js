import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { generateDungeon, validate } from "doorwright";
import { inEachBrowser } from "./in-each-browser.js";

async function setUp(editor) {
  await editor.page.click("#show-dungeon");
  await editor.waitForText("#dungeon-totals", "20 rooms");
}

const marked = (editor) => editor.page.$$eval("input[aria-invalid=true]", (fields) => fields.map(({ name }) => name));

inEachBrowser("the dungeon view", { setUp }, (test) => {
  test("steps back to a pass at which the checks fail, and on to one at which all hold", async (editor) => {
    await editor.page.focus("#pass");
    await editor.page.keyboard.press("Home");
    await editor.waitForText("#pass-name", "place_rooms");
    assert.match(await editor.text("#checklist .error"), /The spawn is walkable1 fault/);
    assert.match(await editor.text("#checklist .unchecked"), /Every room can be reached/);
    await editor.page.keyboard.press("End");
    await editor.waitForText("#checks-passed", "7 of 7 pass");
  });

  test("exports the dungeon that the library gives for the settings and another seed", async (editor) => {
    await editor.page.click("#another");
    await editor.fill("[name=rooms]", "7");
    await editor.waitForText("#dungeon-totals", "7 rooms");
    const seed = await editor.page.$eval("input#seed", (input) => input.valueAsNumber);
    const text = String((await editor.download("#export-dungeon")).bytes);
    assert.deepEqual(JSON.parse(text).map.tiles, [...generateDungeon({ seed, rooms: 7 }).map.tiles]);
    assert.equal(validate(JSON.parse(text)).ok, true);
  });

  test("fits the pool's rooms or plain ones, with each kind of corridor and wide doors", async (editor) => {
    const pool = JSON.parse(readFileSync(new URL(import.meta.resolve("doorwright/templates.json"))));
    await editor.fill("[name=doorWidth]", "2");
    for (const [shapes, corridors] of [
      ["pool", "none"],
      ["pool", "auto"],
      ["pool", "drawn"],
      ["plain", "drawn"],
    ]) {
      await editor.page.select("#shapes", shapes);
      await editor.page.select("#corridors", corridors);
      const dungeon = JSON.parse((await editor.download("#export-dungeon")).bytes);
      assert.deepEqual([dungeon.settings.corridors, dungeon.settings.doorWidth], [corridors, 2]);
      assert.equal(dungeon.corridors.length > 0, corridors === "drawn");
      for (const { template } of dungeon.rooms) assert.equal(template?.name in pool.templates, shapes === "pool");
      await editor.waitForText("#checks-passed", "7 of 7 pass");
    }
  });

  test("says why settings cannot be met, marks them, and checks nothing", async (editor) => {
    await editor.fill("[name=width]", "9");
    await editor.fill("[name=height]", "9");
    await editor.waitForText("#dungeon-status", "No dungeon. In a map of 9 × 9");
    assert.equal((await editor.texts("#dungeon-problems .error")).length, 1);
    assert.deepEqual(await marked(editor), ["width", "height"]);
    assert.equal((await editor.texts("#checklist .unchecked")).length, 7);
  });

  test("refuses a setting in the form's words, and marks its field until it is mended", async (editor) => {
    for (const [name, typed, said] of [
      ["seed", "-1", "The seed must be a whole number from 0 to 4294967295."],
      ["rooms", "2.5", "The room count must be a whole number of rooms."],
      ["loops", "9", "Loops must be from 0 to 2."],
      ["corridorWidth", "99", "The corridor width is 99, but must be from 1 to 32."],
      ["maxRoomSize", "4", "The largest room size is 4, but must be from 6 to 1000."],
      ["minRoomSize", "1e", "The smallest room size must be a whole number"],
    ]) {
      const good = await editor.value(`[name=${name}]`);
      await editor.fill(`[name=${name}]`, typed);
      await editor.waitForText("#dungeon-problems", said);
      assert.deepEqual(await marked(editor), [name]);
      await editor.fill(`[name=${name}]`, good);
      await editor.waitForText("#dungeon-totals", "20 rooms");
      assert.deepEqual(await marked(editor), []);
    }
  });

  test("keeps the dungeon in step with a field through Ctrl+Z and Escape", async (editor) => {
    await editor.fill("[name=rooms]", "7");
    await editor.waitForText("#dungeon-totals", "7 rooms");
    await editor.control("z");
    await editor.waitForText("#dungeon-totals", "20 rooms");
    await editor.type("[name=rooms]", "5");
    await editor.page.keyboard.press("Escape");
    assert.equal(await editor.value("[name=rooms]"), "20");
  });

  test("zooms and fits, and keeps its keys from the scenario", async (editor) => {
    const scenario = async () => [await editor.text("#totals"), await editor.text("#zoom")];
    const [untouched, fitted] = [await scenario(), await editor.text("#dungeon-zoom")];
    await editor.page.focus("#dungeon-canvas");
    for (const key of ["n", "+", "?"]) await editor.page.keyboard.press(key);
    assert.notEqual(await editor.text("#dungeon-zoom"), fitted);
    await editor.page.keyboard.press("f");
    assert.equal(await editor.text("#dungeon-zoom"), fitted);
    await editor.page.click("#show-scenario");
    assert.deepEqual(await scenario(), untouched);
    assert.equal(await editor.page.$("dialog:modal"), null);
  });
});
