import assert from "node:assert/strict";
import { generate } from "doorwright";
import { inEachBrowser } from "./in-each-browser.js";

/** The shed stands apart, with no connection. */
const YARD = JSON.stringify({
  startRoom: "hall",
  roomTypes: { closet: { width: 5, height: 6 }, ward: { width: 15, height: 10 } },
  rooms: {
    hall: { position: { x: 0, y: 0 }, connections: { north: "loft" } },
    loft: { connections: { south: "hall" } },
    shed: { position: { x: 800, y: 320 } },
  },
});

const savedRooms = async (editor) => JSON.parse(await editor.saved()).rooms;
const rounded = ({ x, y }, right = 0) => [Math.round(x + right), Math.round(y)];

inEachBrowser("connections with no side", { setUp: (editor) => editor.load("yard.json", YARD) }, (test) => {
  test("are made by dropping a room on another, and follow it round the walls", async (editor) => {
    const { mouse } = editor.page;
    const hall = await editor.locate("hall");
    await mouse.move(...rounded(await editor.locate("shed")));
    await mouse.down();
    await mouse.move(...rounded(hall, 30), { steps: 4 });
    await editor.locate("Connect to hall");
    await mouse.up();
    assert.deepEqual([await editor.text("#problem-count"), await editor.text("#connections span")], ["None", "west"]);
    assert.deepEqual(await editor.locate("hall"), hall);

    await editor.hold("shed", { x: -320, y: 256 });
    assert.equal(await editor.text("#problem-count"), "None");
    await mouse.up();
    assert.equal(await editor.text("#connections span"), "north");
    const rooms = await savedRooms(editor);
    assert.deepEqual([rooms.shed.connections, rooms.hall.connections], [["hall"], { north: "loft", any: "shed" }]);
  });

  test("are made by a finger too, and undone in one step", async (editor) => {
    const finger = await editor.page.touchscreen.touchStart(...rounded(await editor.locate("shed")));
    await finger.move(...rounded(await editor.locate("loft")));
    await finger.end();
    assert.equal(await editor.text("#totals"), "3 rooms · 2 connections");
    await editor.page.click("[data-command=undo]");
    assert.equal(await editor.saved(), YARD);
  });

  test("are made from written ones and back, by keyboard and at the door", async (editor) => {
    await editor.choose("loft");
    await editor.page.focus('[aria-label="Any side for hall"]');
    await editor.page.keyboard.press(" ");
    assert.ok(await editor.page.$("#connections input:checked:focus"));
    assert.deepEqual((await savedRooms(editor)).loft.connections, ["hall"]);
    await editor.page.click("#connections .link");
    await editor.page.click("#door-sideless:checked");
    const { hall, loft } = await savedRooms(editor);
    assert.deepEqual([hall.connections, loft.connections], [{ north: "loft" }, { south: "hall" }]);
  });

  test("may lead to a room with a list of types, and through an open hallway", async (editor) => {
    await editor.choose("loft");
    await editor.fill("#room-type", "ward, closet");
    assert.equal(await editor.text("#chosen-type"), "The layout chose ward.");
    await editor.page.click("#room-pinned");
    await editor.fill("#connect-room", "shed");
    await editor.page.click("#open-hallways");
    assert.equal(await editor.text("#problem-count"), "1 note");
    const level = JSON.parse((await editor.download("[popovertarget=exports]", "#export-json")).bytes);
    const saved = await editor.saved();
    assert.deepEqual(JSON.parse(saved).rooms.loft.type, ["ward", "closet"]);
    assert.deepEqual(level, generate(saved, { hallways: "open", log: "none" }));
    assert.ok(level.rooms.some(({ openings }) => openings));
  });
});

inEachBrowser("a room that is dragged away", (test) => {
  test("can be joined by a hallway, and Lay out then moves nothing", async (editor) => {
    const foyer = await editor.locate("foyer");
    await editor.choose("security");
    await editor.fill("#room-x", "960");
    assert.deepEqual(await editor.texts("#problems .fix"), ["Move security to fit", "Join them by a hallway"]);
    await editor.page.locator("::-p-text(Join them by a hallway)").click();
    assert.deepEqual(await editor.texts("#problems .code"), ["hallway-added"]);
    await editor.page.click("[data-command=lay-out]");
    await editor.waitForText("#notice", "Nothing moved");
    assert.deepEqual(await editor.locate("foyer"), foyer);
  });
});
