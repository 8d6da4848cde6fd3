import assert from "node:assert/strict";
import { inEachBrowser } from "./in-each-browser.js";

/** Three rooms of 10 × 10 tiles: the hall, with the loft to its north and the shed to its east. */
const HOUSE = {
  startRoom: "hall",
  rooms: {
    hall: { connections: { north: "loft", east: "shed" } },
    loft: { connections: { south: "hall" } },
    shed: { connections: { west: "hall" } },
  },
};
const TILE = 32;
/** From a room's name, in level pixels. */
const HALF_ROOM = 5 * TILE;
/** From a wall to its handle, in CSS pixels. */
const HANDLE_GAP = 16;

let editor;

const zoom = async () => parseFloat(await editor.text("#zoom")) / 100;
const problems = () => editor.texts("#problems .code");
const totals = () => editor.text("#totals");
const written = async () => (await editor.canvasText()).map(({ text }) => text);
const undo = () => editor.control("z");

async function zoomTo(percent, room) {
  const { x, y } = await editor.locate(room);
  await editor.page.mouse.move(x, y);
  for (let now = await zoom(); Math.abs(Math.log((100 * now) / percent)) > 0.01; now = await zoom()) {
    await editor.page.mouse.wheel({ deltaY: Math.round(500 * Math.log((100 * now) / percent)) });
    await editor.page.waitForFunction(
      (now) => parseFloat(document.querySelector("#zoom")?.textContent ?? "") / 100 !== now,
      {},
      now,
    );
  }
}

/** The point of the window that is `x` and `y` level pixels from a room's middle. */
async function near(room, x = 0, y = 0) {
  const [at, scale] = [await editor.locate(room), await zoom()];
  return { x: Math.round(at.x + x * scale), y: Math.round(at.y + y * scale) };
}

const click = ({ x, y }, count = 1) => editor.page.mouse.click(x, y, { count });

async function stroke(from, to) {
  await editor.page.mouse.move(from.x, from.y);
  await editor.page.mouse.down();
  await editor.page.mouse.move(to.x, to.y, { steps: 3 });
  await editor.page.mouse.up();
}

/** Where `room` is from `origin`, in tiles. */
async function place(room, origin = "hall") {
  const [a, b, scale] = [await editor.locate(origin), await editor.locate(room), await zoom()];
  return [b.x - a.x, b.y - a.y].map((length) => Math.round(length / scale / TILE) + 0);
}

async function cursorAt({ x, y }) {
  await editor.page.mouse.move(x, y);
  return editor.page.$eval("#canvas", (canvas) => canvas.style.cursor);
}

/** The door between the hall and the shed, if it is in this row of the hall. */
const doorInRow = (row) => near("hall", 4.5 * TILE, (row - 4.5) * TILE);

async function setUp(opened) {
  editor = opened;
  await editor.load("house.json", JSON.stringify(HOUSE));
  await editor.page.select("#snap", "tile");
  await editor.page.focus("#canvas");
  await zoomTo(50, "hall");
}

inEachBrowser("the canvas", { setUp }, (test) => {
  test("marks doors that are dragged apart, applies the fix, and undoes each in one step", async () => {
    await editor.hold("shed", { x: 96, y: 0 });
    assert.ok((await written()).includes("x +96 px"));
    await editor.page.mouse.up();
    await editor.page.locator("#problems .fix").click();
    assert.deepEqual(await problems(), []);
    await undo();
    assert.deepEqual(await problems(), ["door-misaligned"]);
    await undo();
    assert.deepEqual(await problems(), []);
  });

  for (const percent of [25, 400]) {
    test(`drags true to scale at ${percent}% after a pan`, async () => {
      await zoomTo(percent, "shed");
      const from = await near("shed");
      await editor.page.mouse.move(from.x, from.y);
      await editor.page.mouse.down({ button: "middle" });
      await editor.page.mouse.move(from.x - 150, from.y - 40, { steps: 2 });
      await editor.page.mouse.up({ button: "middle" });
      assert.deepEqual(await near("shed"), { x: from.x - 150, y: from.y - 40 });
      await editor.drag("shed", { x: 96, y: 0 });
      assert.equal(await editor.text("#problems .offset"), "x +96 px");
    });
  }

  test("snaps to the grid or to a neighbour's wall, unless Alt is held", async () => {
    await editor.page.select("#snap", "grid");
    await editor.drag("shed", { x: 130, y: 100 });
    assert.deepEqual(await place("shed"), [15, 4]);
    await editor.holding("Alt", () => editor.drag("shed", { x: -144, y: 0 }));
    assert.match(await editor.text("#problems .offset"), /^x \+1[4-8] px/);
    // The nearest grid position would leave the two walls without a row in common.
    await editor.drag("shed", { x: 0, y: 80 });
    assert.deepEqual(await place("shed"), [10, 5]);
    assert.deepEqual(await problems(), []);
  });

  test("moves the rooms in a box together", async () => {
    const [from, to] = [await near("shed", 220, 220), await near("hall")];
    await editor.holding("Shift", () => stroke(from, to));
    await editor.drag("shed", { x: 0, y: 128 });
    assert.deepEqual(
      [await place("shed"), await place("loft")],
      [
        [10, 0],
        [0, -12],
      ],
    );
  });

  test("moves Shift-clicked rooms together, and undoes that in one step", async () => {
    await click(await near("loft"));
    await editor.holding("Shift", async () => click(await near("shed")));
    await editor.drag("shed", { x: 96, y: 0 });
    assert.deepEqual(
      [await place("shed"), await place("loft")],
      [
        [13, 0],
        [3, -8],
      ],
    );
    await undo();
    assert.deepEqual(
      [await place("shed"), await place("loft")],
      [
        [10, 0],
        [0, -8],
      ],
    );
  });

  test("puts the room back when Escape cancels a drag", async () => {
    await editor.hold("shed", { x: 96, y: 64 });
    assert.deepEqual(await place("shed"), [13, 2]);
    await editor.page.keyboard.press("Escape");
    await editor.page.mouse.move(300, 300);
    await editor.page.mouse.up();
    assert.deepEqual(await place("shed"), [10, 0]);
    assert.deepEqual(await problems(), []);
  });

  test("resizes by a corner, down to the smallest room that the library allows", async () => {
    await click(await near("shed"));
    await stroke(await near("shed", HALF_ROOM, -HALF_ROOM), await near("shed", HALF_ROOM + 64, -HALF_ROOM - 128));
    assert.ok((await written()).includes("12 × 14"));
    assert.deepEqual(await place("shed"), [11, -2]);
    await undo();
    await stroke(await near("shed", HALF_ROOM, HALF_ROOM), await near("shed", -2 * HALF_ROOM, HALF_ROOM));
    assert.ok((await written()).includes("5 × 10"));
    assert.deepEqual(await problems(), []);
  });

  test("slides a door no further than its wall allows, and disconnects it on Delete", async () => {
    await stroke(await doorInRow(2), await doorInRow(12));
    assert.equal(await cursorAt(await doorInRow(2)), "move");
    assert.equal(await cursorAt(await doorInRow(7)), "ns-resize");
    assert.deepEqual(await problems(), []);
    await editor.page.keyboard.press("Delete");
    assert.equal(await totals(), "3 rooms · 1 connection");
  });

  test("builds a five-room level from nothing", async () => {
    const origin = await near("hall");
    await editor.control("a");
    await editor.page.keyboard.press("Delete");
    await editor.page.select("#snap", "grid");
    await click(origin, 2);
    const first = await near("room");
    /** @type {(x: number, y: number, gap?: number) => Point} */
    const at = (x, y, gap = 0) => ({ x: first.x + x * (80 + gap), y: first.y + y * (80 + gap) });
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, -1],
    ]) {
      await click(first);
      await stroke(at(x, y, HANDLE_GAP), at(2 * x, 1.6 * y));
    }
    await click(at(0, 1.6), 2);
    await stroke(at(0, 0.6, -HANDLE_GAP / 0.6), first);
    assert.equal(await totals(), "5 rooms · 4 connections");
    assert.deepEqual(await problems(), []);
  });

  test("leaves no dangling link when a room is deleted, and undo brings both back", async () => {
    await click(await near("shed"));
    await editor.page.keyboard.press("Delete");
    assert.equal(await totals(), "2 rooms · 1 connection");
    assert.deepEqual(await problems(), []);
    await undo();
    assert.equal(await totals(), "3 rooms · 2 connections");
    assert.deepEqual(await place("shed"), [10, 0]);
  });

  test("goes between rooms by key, and makes one undo step of a held arrow", async () => {
    const { keyboard } = editor.page;
    await click(await near("hall"));
    await editor.holding("Alt", () => keyboard.press("ArrowRight"));
    await keyboard.press("ArrowDown");
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down("ArrowRight");
    await keyboard.up("ArrowRight");
    assert.deepEqual(await place("shed"), [13, 1]);
    await undo();
    assert.deepEqual(await place("shed"), [10, 1]);
  });

  test("adds, duplicates and connects rooms, and slides a door, by key", async () => {
    const { keyboard } = editor.page;
    await click(await near("shed"));
    await keyboard.press("d");
    await keyboard.press("ArrowDown");
    assert.equal(await cursorAt(await doorInRow(3)), "ns-resize");
    await keyboard.press("n");
    await editor.control("d");
    assert.ok(!(await problems()).includes("rooms-overlap"));
    await editor.holding("Shift", async () => click(await near("hall")));
    await keyboard.press("c");
    assert.equal(await totals(), "5 rooms · 3 connections");
  });

  test("drags with one finger", async () => {
    const [from, to] = [await near("shed"), await near("shed", 96, 0)];
    const finger = await editor.page.touchscreen.touchStart(from.x, from.y);
    await finger.move(to.x, to.y);
    await finger.end();
    assert.deepEqual(await place("shed"), [13, 0]);
  });

  test("pinches and pans with two fingers, without moving the room under them", async () => {
    const { x, y } = await near("hall");
    const left = await editor.page.touchscreen.touchStart(x - 40, y);
    const right = await editor.page.touchscreen.touchStart(x + 40, y);
    await left.move(x - 110, y + 20);
    await right.move(x + 50, y + 20);
    await left.end();
    await right.end();
    const now = await near("hall");
    assert.ok(Math.abs((await zoom()) - 1) < 0.03);
    assert.ok(Math.hypot(now.x - (x - 30), now.y - (y + 20)) < 3);
    assert.deepEqual(await place("shed"), [10, 0]);
  });
});
