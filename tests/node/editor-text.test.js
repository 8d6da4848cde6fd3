// Each edit changes only the bytes that it must, in every form in which a scenario can be written.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as edits from "../../www/edits/index.js";
import { check } from "../../www/draft/report.js";
import { rewrite } from "../../www/text/json.js";
import { parse, placeOf, roomPointers } from "../../src/js/locate.js";
import { ROW, codes, draftFrom, room, shifted } from "./editor-support.js";

const STORY = `\uFEFF// A heist
{
\t"startRoom": "10", /* where it begins */
\t"budget": 1.50e3,
\t"rooms": {
\t\t// Ground floor
\t\t"10": {
\t\t\t"exits": { "North": { "room": "__proto__", "lock_type": "pin", "hint": "\\u00e9" } },
\t\t\t"doors": [{ "connectedRoom": "__proto__", "creaks": true }] // oil it
\t\t},
\t\t"__proto__": {"connections":{"SOUTH":10}}, // odd name
\t},
}`.replaceAll("\n", "\r\n");

test("a pin is one line in a tall object, and keeps to the line of a flat one", () => {
  const draft = draftFrom(STORY);
  const tall = edits.setPinned(draft, ["10"], true).text;
  assert.equal(tall, STORY.replace(" // oil it", ', // oil it\r\n\t\t\t"position": { "x": 0, "y": 0 }'));
  const flat = edits.setPinned(draft, ["__proto__"], true).text;
  assert.equal(flat, STORY.replace("10}}", '10},"position":{ "x": 0, "y": -256 }}'));
});

test("an edit and its opposite give the same bytes back", () => {
  const draft = draftFrom(STORY);
  const ids = ["10", "__proto__"];
  const added = edits.addRoom(draft, { id: "new", position: { x: 320, y: 0 } });
  for (const back of [
    edits.setPinned(edits.setPinned(draft, ids, true), ids, false),
    edits.setLock(edits.setLock(draft, "10", { locked: true, requires: ["a", "b"] }), "10", { locked: false }),
    edits.slideDoor(edits.slideDoor(draft, "10", "north", "__proto__", 4), "__proto__", "south", "10", null),
    edits.deleteRooms(edits.connect(added, "10", "east", "new"), ["new"]),
  ]) {
    assert.equal(back.text, STORY);
  }
});

test("comments outlive the members beside them", () => {
  const without = (text, key) => rewrite(text, (root) => root.set(key, undefined));
  assert.equal(without('{\n  // one\n  "a": 1, // two\n  "b": 2\n}', "a"), '{\n  // one\n  // two\n  "b": 2\n}');
  assert.equal(without('{ "a": 1, // one\n  "b": 2 }', "b"), '{ "a": 1 // one\n  }');
  assert.equal(without('{ "a": 1 /* one */, "b": 2 }', "a"), '{  /* one */"b": 2 }');
  const added = rewrite('{ "a": 1 // one\n}', (root) => root.set("b", 2));
  assert.equal(added, '{ "a": 1, // one\n"b": 2\n}');
});

test("a rename reaches the key, the start, neighbours in any form and door entries", () => {
  const draft = draftFrom(STORY);
  assert.equal(edits.renameRoom(draft, "__proto__", "$&").text, STORY.replaceAll("__proto__", "$$&"));
  const renamed = edits.renameRoom(draft, "10", "hall");
  assert.equal(renamed.text, STORY.replaceAll('"10"', '"hall"').replace(":10}", ':"hall"}'));
  assert.deepEqual(check(renamed).diagnostics, []);
});

test("a rename says when the game's own fields still have the old name", () => {
  assert.match(edits.renameRoom(draftFrom({ ...ROW, finale: "c" }), "c", "d").remark, /still mention "c"/);
  assert.equal(edits.renameRoom(draftFrom(ROW), "c", "d").remark, undefined);
});

test("a delete leaves no link or door entry, and hands on the start", () => {
  assert.doesNotMatch(edits.deleteRooms(draftFrom(STORY), ["__proto__"]).text, /__proto__|"doors"/);
  const rest = edits.deleteRooms(draftFrom(ROW), ["a"]);
  assert.deepEqual([rest.startRoom, check(rest).diagnostics], ["b", []]);
});

test("rooms in a list, with playerStart, stay so", () => {
  let draft = draftFrom({ rooms: [{ id: "a", playerStart: true }] });
  draft = edits.duplicateRooms(draft, ["a"], { x: 320, y: 0 });
  draft = edits.setStart(edits.renameRoom(edits.connect(draft, "a", "east", "a_2"), "a_2", "b"), "b");
  assert.deepEqual(JSON.parse(draft.text), {
    rooms: [
      { id: "a", connections: { east: "b" } },
      { id: "b", connections: { west: "a" }, playerStart: true },
    ],
  });
});

test("a link that is one-way, misspelt or on sides that disagree can be cut from either end", () => {
  for (const [a, b, side] of [
    [{ north: "b" }, {}, "south"],
    [{ nroth: "b" }, { south: "a" }, "south"],
    [{ north: "b" }, { east: "a" }, "east"],
  ]) {
    const draft = draftFrom({ startRoom: "a", rooms: { a: { connections: a }, b: { connections: b } } });
    for (const cut of [edits.disconnect(draft, "a", "north", "b"), edits.disconnect(draft, "b", side, "a")]) {
      assert.deepEqual(JSON.parse(cut.text).rooms, { a: { connections: {} }, b: { connections: {} } });
    }
  }
});

test("a wall's list follows the positions of its rooms", () => {
  let draft = draftFrom({ startRoom: "hall", rooms: { hall: { dimensions: { width: 40, height: 6 } } } });
  for (const [id, x] of Object.entries({ b: 320, c: 640, a: 0 })) {
    draft = edits.connect(edits.addRoom(draft, { id, position: { x, y: -256 } }), "hall", "north", id);
  }
  assert.match(draft.text, /"north": \["a", "b", "c"\]/);
  assert.match(edits.moveRooms(draft, shifted(draft, "a", 960, 0)).text, /"north": \["b", "c", "a"\]/);
});

test("copies are linked to each other and to nothing else", () => {
  const draft = edits.duplicateRooms(draftFrom(ROW), ["b", "c"], { x: 0, y: 640 });
  assert.deepEqual(room(draft, "b_2").connections, { east: ["c_2"] });
  assert.deepEqual(codes(check(draft)), ["unreachable-room"]);
});

test("a slid door is where it was put, whatever the other room had asked for", () => {
  const draft = edits.slideDoor(edits.slideDoor(draftFrom(ROW), "b", "west", "a", 3), "a", "east", "b", 6);
  assert.deepEqual([check(draft).doors[0].y, check(draft).diagnostics], [6 * 32, []]);
});

test("resizing copies a type that others have, and changes one that they do not", () => {
  const rooms = { a: { type: "cell" }, b: { type: "cell" } };
  let draft = draftFrom({ startRoom: "a", roomTypes: { cell: { width: 5, height: 6, map: "m" } }, rooms });
  const { position } = room(draft, "a");
  draft = edits.resizeRoom(draft, "a", { position, width: 7, height: 6 });
  assert.match(draft.remark, /"cell_2", a copy of "cell"/);
  draft = edits.resizeRoom(draft, "a", { position, width: 8, height: 9 });
  assert.deepEqual(JSON.parse(draft.text).roomTypes, {
    cell: { width: 5, height: 6, map: "m" },
    cell_2: { width: 8, height: 9, map: "m" },
  });
  assert.deepEqual(room(edits.setType(draft, "a", null), "a").dimensions, { widthPx: 256, heightPx: 288 });
});

test("an edit that cannot be done says why, and one that changes nothing gives the same draft", () => {
  const draft = draftFrom(ROW);
  assert.throws(() => edits.renameRoom(draft, "a", "b"), /already a room called "b"/);
  assert.throws(() => edits.renameRoom(draft, "a", " "), /needs a name/);
  assert.throws(() => edits.renameRoom(draft, "a", "<%= x %>"), /template/);
  assert.throws(() => edits.connect(draft, "a", "north", "a"), /itself/);
  assert.throws(() => edits.resizeRoom(draft, "a", { position: { x: 0, y: 0 }, width: 2, height: 9 }), /5 × 9/);
  assert.equal(edits.connect(draft, "a", "east", "b"), draft);
  assert.equal(edits.moveRooms(draft, shifted(draft, "a", 0, 0)), draft);
  assert.equal(edits.setLock(draft, "a", { locked: false }), draft);
});

test("a JSON Pointer is found by line and column", () => {
  assert.deepEqual(placeOf(STORY, "/rooms/10/doors/0/creaks"), { line: 9, column: 46 });
  assert.deepEqual(placeOf(STORY, "/rooms/none/doors"), placeOf(STORY, "/rooms"));
});

test("a room is found by its id, in an object or a list", () => {
  for (const text of ['{ "rooms": { "a": {},\n"b/~": {} } }', '{ "rooms": [{ "id": "a" },\n{ "id": "b/~" }] }']) {
    assert.deepEqual(placeOf(text, roomPointers(parse(text)).get("b/~")), { line: 2, column: 1 });
  }
});
