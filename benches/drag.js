// Frame times while rooms of a large level are dragged in Chromium. docs/performance.md describes the method.
/* global document, PointerEvent, requestAnimationFrame */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../src/js/server.js";
import { launch } from "../tests/browser/browsers.js";
import { median } from "./measure.js";
import { grownPlan } from "./scenarios.js";
import { printHead, printRow } from "./table.js";

/** @import { Page } from "puppeteer-core" */
/** @import { Point } from "../src/js/index.js" */

const ROOMS = 1000;
const WARM_UP = 30;
const FRAMES = 300;

/**
 * Runs in the page. It moves the pressed pointer round a circle on every frame, which the driver is too slow to do.
 * @type {(from: Point, frames: number) => Promise<number[]>}
 */
async function circle(from, frames) {
  const canvas = /** @type {HTMLElement} */ (document.querySelector("#canvas"));
  let pointerId = 0;
  while (!canvas.hasPointerCapture(pointerId)) if (++pointerId > 9) throw new Error("No pointer is pressed.");
  /** @type {number[]} */
  const times = [];
  for (let frame = 0; frame <= frames; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    const [clientX, clientY] = [from.x + 200 * Math.cos(frame / 4), from.y + 200 * Math.sin(frame / 4)];
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId, clientX, clientY }));
  }
  return times.slice(1).map((time, at) => time - times[at]);
}

/** @type {(page: Page, label: string, from: Point) => Promise<void>} */
async function measure(page, label, from) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.evaluate(circle, from, WARM_UP);
  const before = await page.metrics();
  const frames = await page.evaluate(circle, from, FRAMES);
  const busy = ((await page.metrics()).TaskDuration ?? NaN) - (before.TaskDuration ?? NaN);
  const totals = await page.$eval("#problem-count", (element) => element.textContent);
  if (!totals?.includes("error")) throw new Error(`No room was dragged in "${label}".`);
  await page.keyboard.press("Escape");
  await page.mouse.up();

  const mean = frames.reduce((sum, time) => sum + time) / FRAMES;
  const sorted = frames.toSorted((a, b) => a - b);
  const times = [median(frames), sorted[Math.floor(FRAMES * 0.95)], sorted[FRAMES - 1], (1000 * busy) / FRAMES];
  printRow(label, (1000 / mean).toFixed(1), ...times.map((time) => time.toFixed(1)));
}

const folder = await mkdtemp(join(tmpdir(), "doorwright-"));
const server = await serve({ port: 0 });
const browser = await launch("Chromium", process.env);
try {
  const file = join(folder, "plan.json");
  await writeFile(file, JSON.stringify(grownPlan(ROOMS, 1)));
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(server.url);
  await page.waitForSelector("#file-name::-p-text(museum.json)");
  await (await page.$("input#file"))?.uploadFile(file);
  await page.waitForSelector("#file-name::-p-text(plan.json)");
  await page.select("#snap", "tile");

  /** Goes from the middle of the canvas to the first place where a press would take a room. */
  async function findRoom() {
    const box = await page.$eval("#canvas", (canvas) => canvas.getBoundingClientRect().toJSON());
    for (let step = 0; step < box.height / 2; step += 7) {
      const at = { x: box.x + box.width / 2 + step, y: box.y + box.height / 2 + step };
      await page.mouse.move(at.x, at.y);
      if ((await page.$eval("canvas#canvas", (canvas) => canvas.style.cursor)) === "move") return at;
    }
    throw new Error("No room is in view.");
  }
  const zoom = () => page.$eval("#zoom", (element) => element.textContent ?? "");

  printHead("view", "frames a second", "median ms", "95th percentile ms", "worst ms", "busy ms a frame");
  await measure(page, `fitted, ${await zoom()}`, await findRoom());
  for (const percent of [20, 90]) {
    while (parseFloat(await zoom()) < percent) await page.keyboard.press("+");
    await measure(page, `zoomed in, ${await zoom()}`, await findRoom());
  }
} finally {
  await browser.close();
  await server.close();
  await rm(folder, { recursive: true });
}
