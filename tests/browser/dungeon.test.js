import assert from "node:assert/strict";
import { generateDungeon, validate } from "doorwright";
import { inEachBrowser } from "./in-each-browser.js";

async function setUp(editor) {
  await editor.page.click("#show-dungeon");
  await editor.waitForText("#dungeon-totals", "20 rooms");
}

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

  test("says why settings are refused or cannot be met, and checks nothing", async (editor) => {
    await editor.fill("[name=width]", "9");
    await editor.fill("[name=height]", "9");
    await editor.waitForText("#dungeon-status", "No dungeon");
    assert.equal((await editor.texts("#dungeon-problems .error")).length, 1);
    await editor.fill("[name=corridorWidth]", "99");
    await editor.waitForText("#dungeon-problems", "corridorWidth is 99");
    assert.equal((await editor.texts("#checklist .unchecked")).length, 7);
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
