import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { EditorPage } from "./editor-page.js";
import { inEachBrowser } from "./in-each-browser.js";

/** Another tab, which shares the first one's storage. */
async function secondTab(editor) {
  const tab = new EditorPage(await editor.page.browserContext().newPage(), editor.folder);
  await tab.page.setViewport(editor.page.viewport());
  await tab.page.goto(editor.page.url());
  await tab.waitForText("#file-name", ".json");
  return tab;
}

async function addRoom({ page }, name) {
  await page.bringToFront();
  await page.focus("#canvas");
  await page.keyboard.press("n");
  await page.keyboard.press("F2");
  await page.keyboard.type(`${name}\n`);
  await stored(page, name);
}

const stored = (page, text) =>
  page.waitForFunction((text) => Object.values(localStorage).some((json) => json.includes(text)), {}, text);

async function textAfterReload(editor) {
  await editor.page.bringToFront();
  await editor.page.reload();
  await editor.waitForText("#file-name", ".json");
  await editor.page.click("#toggle-json");
  return editor.value("#json-text");
}

/** Whether the page would have the browser ask before it is left. */
const asks = ({ page }) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

inEachBrowser("the autosave", (test) => {
  test("keeps the levels of two tabs apart, and lists both", async (first) => {
    await addRoom(first, "first_work");
    const second = await secondTab(first);
    await second.page.click("#new");
    await second.page.locator("#confirm [value=skip]").click();
    await second.waitForText("#file-name", "untitled.json");
    await addRoom(second, "second_work");
    assert.match(await textAfterReload(first), /first_work/);
    assert.match(await textAfterReload(second), /second_work/);

    await second.page.click("[popovertarget=recent]");
    const levels = await second.texts("#recent .level");
    assert.match(levels.join("\n"), /^untitled\.jsonOpen here · 1 room · unsaved.*\nmuseum\.json10 rooms · unsaved.*$/);
    await second.page.click("#recent > :nth-child(2) .level");
    await second.waitForText("#file-name", "museum.json");
    assert.match(await second.value("#json-text"), /first_work/);

    second.page.once("dialog", (dialog) => dialog.accept());
    await second.page.click("[popovertarget=recent]");
    await second.page.click("#recent .delete");
    await second.page.click("[popovertarget=recent]");
    assert.equal((await second.texts("#recent .level")).length, 1);
    assert.deepEqual(second.errors, []);
  });

  test("keeps both versions of one level, whichever tab zooms or edits", async (first) => {
    await addRoom(first, "shared_work");
    const second = await secondTab(first);
    await addRoom(first, "first_work");
    await second.page.bringToFront();
    await second.page.click("#zoom-in");
    await addRoom(second, "second_work");
    assert.deepEqual((await textAfterReload(first)).match(/[a-z]+_work/g), ["shared_work", "first_work"]);
    assert.deepEqual((await textAfterReload(second)).match(/[a-z]+_work/g), ["shared_work", "second_work"]);
  });

  test("restores unsaved work, and typing that does not parse, after a reload and in a new tab", async (editor) => {
    await editor.drag("security", { x: 96, y: 0 });
    await editor.page.click("#toggle-json");
    await editor.retype('"foyer"', "half a thought");
    assert.ok(!(await asks(editor)));
    await editor.page.reload();
    await editor.waitForText("#json-message", "ine 2");
    await editor.retype("half", "most of");
    const next = new EditorPage(await editor.page.browserContext().newPage(), editor.folder);
    const url = editor.page.url();
    await editor.page.close();
    await next.page.goto(url);
    await next.waitForText("#json-message", "ine 2");
    assert.match(await next.value("#json-text"), /most of a thought/);
    assert.equal(await next.text("#problem-count"), "1 error");
    assert.ok(await next.shows("#unsaved"));
  });

  test("opens an autosave of version 1", async (editor) => {
    const json = readFileSync(new URL("../node/stored/v1/autosave.json", import.meta.url), "utf8");
    await editor.page.evaluate((json) => localStorage.setItem("doorwright.autosave", json), json);
    assert.equal(await textAfterReload(editor), JSON.parse(json).text);
    assert.equal(await textAfterReload(editor), JSON.parse(json).text);
  });

  test("asks before an edit is lost to a full store, and no longer once there is space", async (editor) => {
    await stored(editor.page, "foyer");
    await editor.page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("ballast", (localStorage.getItem("ballast") ?? "") + "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await editor.drag("security", { x: 96, y: 0 });
    await editor.waitForText("#notice", "Autosave is not working");
    assert.ok(await asks(editor));
    await editor.page.evaluate(() => localStorage.removeItem("ballast"));
    assert.ok(!(await asks(editor)));
    assert.ok(!(await editor.shows("#notice")));
  });

  test("reports a blocked store, and still saves to a file", async (editor) => {
    await editor.page.evaluateOnNewDocument(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    });
    await editor.page.reload();
    await editor.waitForText("#notice", "Autosave is not working");
    await editor.page.click("#toggle-json");
    await editor.retype('"foyer"', "half a thought");
    assert.ok(await asks(editor));
    assert.match(await editor.saved(), /"foyer"/);
  });
});
