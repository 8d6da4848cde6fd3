// Writes docs/editor.png for the README: the first example, with one room dragged out of line.
import { fileURLToPath } from "node:url";
import { serve } from "../src/js/server.js";
import { launch } from "../tests/browser/browsers.js";
import { EditorPage } from "../tests/browser/editor-page.js";
import { chromium, envWith } from "./toolchain.js";

const path = fileURLToPath(new URL("../docs/editor.png", import.meta.url));
const browser = await launch("Chromium", envWith([chromium]));
const server = await serve({ port: 0 });
try {
  const editor = await EditorPage.open(browser, server.url, {
    viewport: { width: 1280, height: 760, deviceScaleFactor: 2 },
  });
  await editor.drag("security", { x: 160, y: -288 });
  await editor.page.click("#fit");
  await editor.page.mouse.move(0, 0);
  await editor.waitForText("#problem-count", "error");
  await editor.page.screenshot({ path });
} finally {
  await browser.close();
  await server.close();
}
