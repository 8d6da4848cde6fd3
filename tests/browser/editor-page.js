// Drives the editor as a user does: by what is written on the page and on the canvas, with no access to its state.
import assert from "node:assert/strict";

/** @import { Browser, Page, Viewport } from "puppeteer-core" */
/** @import { Point } from "../../src/js/index.js" */
/** @typedef {Window & { canvasText?: (Point & { text: string })[] }} WatchedWindow */

/** Runs in the page, and keeps the text of the latest frame with its place in the window. */
function watchCanvasText() {
  const watched = /** @type {WatchedWindow} */ (window);
  const { prototype } = CanvasRenderingContext2D;
  const { setTransform, fillText } = prototype;
  // Each frame starts by setting its scale.
  prototype.setTransform = function (/** @type {unknown[]} */ ...matrix) {
    watched.canvasText = [];
    Reflect.apply(setTransform, this, matrix);
  };
  prototype.fillText = function (text, x, y) {
    const { left, top } = this.canvas.getBoundingClientRect();
    if (this.canvas.isConnected) watched.canvasText?.push({ text, x: left + x, y: top + y });
    fillText.call(this, text, x, y);
  };
}

export class EditorPage {
  /**
   * Everything that the page has thrown or logged as an error.
   * @type {string[]}
   */
  errors = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /**
   * @param {Browser} browser
   * @param {string} url
   * @param {Viewport} viewport
   * @param {string} name The file that it starts with.
   */
  static async open(browser, url, viewport = { width: 1280, height: 800 }, name = "museum.json") {
    // A context of its own, or the editor would restore the last page's autosave.
    const context = await browser.createBrowserContext();
    const editor = new EditorPage(await context.newPage());
    await editor.page.setViewport(viewport);
    await editor.page.evaluateOnNewDocument(watchCanvasText);
    await editor.page.goto(url);
    assert.deepEqual(editor.errors, [], "The editor did not load.");
    await editor.waitForText("#file-name", name);
    return editor;
  }

  /**
   * @param {string} selector
   * @param {string} text
   */
  async waitForText(selector, text) {
    await this.page.waitForFunction(
      (selector, text) => document.querySelector(selector)?.textContent?.includes(text),
      {},
      selector,
      text,
    );
  }

  /** @param {string} selector */
  async texts(selector) {
    await this.#drawn();
    return this.page.$$eval(selector, (elements) => elements.map((element) => element.textContent ?? ""));
  }

  /** @param {string} selector */
  async text(selector) {
    return (await this.texts(selector)).join("\n");
  }

  async canvasText() {
    await this.#drawn();
    return this.page.evaluate(() => /** @type {WatchedWindow} */ (window).canvasText ?? []);
  }

  /**
   * Where `text` is written on the canvas. A room's name is at its centre.
   * @param {string} text
   * @returns {Promise<Point>}
   */
  async locate(text) {
    const drawn = await this.canvasText();
    const found = drawn.find((entry) => entry.text === text);
    if (!found)
      throw new Error(`The canvas does not show "${text}", only: ${drawn.map(({ text }) => text).join(" | ")}`);
    return { x: found.x, y: found.y };
  }

  /**
   * Presses on a room and moves it by `x` and `y` level pixels, leaving the button down.
   * @param {string} room
   * @param {Point} by
   */
  async hold(room, { x, y }) {
    const from = await this.locate(room);
    const zoom = parseFloat(await this.text("#zoom")) / 100;
    await this.page.mouse.move(Math.round(from.x), Math.round(from.y));
    await this.page.mouse.down();
    await this.page.mouse.move(Math.round(from.x + x * zoom), Math.round(from.y + y * zoom), { steps: 4 });
  }

  /**
   * @param {string} room
   * @param {Point} by In level pixels.
   */
  async drag(room, by) {
    await this.hold(room, by);
    await this.page.mouse.up();
  }

  /** @param {string} path */
  async pick(path) {
    const input = await this.page.waitForSelector("input#file");
    await input?.uploadFile(path);
  }

  /** Waits for a whole frame, by when the page has handled the input so far and drawn the result. */
  #drawn() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
}
