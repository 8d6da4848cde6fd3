// What the tests of the panels and of files share: a fresh editor for each test, in each browser.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { serve } from "../../src/js/server.js";
import { launch } from "./browsers.js";
import { EditorPage } from "./editor-page.js";

/** @typedef {(name: string, body: (editor: EditorPage & ReturnType<typeof actions>) => Promise<void>) => void} Test */

/** @type {(subject: string, define: (test: Test) => void) => void} */
export function inEachBrowser(subject, define) {
  for (const name of /** @type {const} */ (["Firefox", "Chromium"])) {
    describe(`${subject} in ${name}`, () => {
      /** @type {Awaited<ReturnType<typeof serve>>} */
      let server;
      /** @type {import("puppeteer-core").Browser} */
      let browser;
      let folder = "";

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

      define((title, body) =>
        it(title, async () => {
          const editor = await EditorPage.open(browser, server.url);
          try {
            await body(Object.assign(editor, actions(editor, folder)));
            assert.deepEqual(editor.errors, []);
          } finally {
            await editor.page.browserContext().close();
          }
        }));
    });
  }
}

/**
 * @param {EditorPage} editor
 * @param {string} folder
 */
function actions(editor, folder) {
  const { page } = editor;
  const self = {
    /** @type {(name: string, content: string | Buffer) => Promise<void>} */
    async offer(name, content) {
      await writeFile(join(folder, name), content);
      await editor.pick(join(folder, name));
    },

    /** @type {(name: string, content: string | Buffer) => Promise<void>} */
    async load(name, content) {
      await self.offer(name, content);
      await editor.waitForText("#file-name", name);
    },

    /** @type {(name: string) => Promise<void>} */
    async example(name) {
      await page.click("[popovertarget=examples]");
      await page.click(`#examples [value="${name}"]`);
      await editor.waitForText("#file-name", name);
    },

    /** @type {(room: string) => Promise<void>} */
    async choose(room) {
      const { x, y } = await editor.locate(room);
      await page.mouse.click(Math.round(x), Math.round(y));
    },

    /** @type {(key: import("puppeteer-core").KeyInput) => Promise<void>} */
    async control(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },

    /** @type {(selector: string, text: string) => Promise<void>} */
    async fill(selector, text) {
      await page.focus(selector);
      await self.control("a");
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },

    /** @type {(old: string, text: string) => Promise<void>} Types over the first `old` in the JSON view. */
    async retype(old, text) {
      await page.$eval(
        "textarea",
        (area, old) => {
          area.focus();
          area.setSelectionRange(area.value.indexOf(old), area.value.indexOf(old) + old.length);
        },
        old,
      );
      await page.keyboard.type(text);
    },

    /** @type {(selector: string) => Promise<string>} */
    value: (selector) => page.$eval(selector, (field) => /** @type {HTMLInputElement} */ (field).value),

    /** @type {(selector: string) => Promise<boolean>} */
    shows: (selector) => page.$eval(selector, (element) => element.checkVisibility()),

    /** @type {(...selectors: string[]) => Promise<{ name: string, bytes: Buffer }>} What these clicks download. */
    async download(...selectors) {
      const caught = await page.evaluateHandle(() => ({
        link: new Promise((done) => {
          HTMLAnchorElement.prototype.click = function () {
            done(this);
          };
        }),
      }));
      for (const selector of selectors) await page.click(selector);
      const { name, bytes } = await caught.evaluate(async ({ link }) => {
        const { href, download } = await link;
        return { name: download, bytes: [...new Uint8Array(await (await fetch(href)).arrayBuffer())] };
      });
      return { name, bytes: Buffer.from(bytes) };
    },

    saved: async () => String((await self.download("#save")).bytes),
  };
  return self;
}
