import assert from "node:assert/strict";
import { test } from "node:test";
import * as edits from "../../www/edits/index.js";
import { check } from "../../www/draft/report.js";
import { FAN, codes, draftFrom, room, shifted } from "./editor-support.js";

const pieces = (draft) => draft.rooms.filter((room) => room.generated);
const errors = (draft) => codes({ diagnostics: check(draft).diagnostics.filter((one) => one.severity === "error") });

/** Two pins that do not touch. */
const apart = (link = "b") => ({
  startRoom: "a",
  rooms: {
    a: { position: { x: 0, y: 0 }, connections: { east: link } },
    b: { position: { x: 960, y: 0 }, connections: { west: "a" } },
  },
});

test("an edit elsewhere keeps the hallway, and hides no misalignment", () => {
  const draft = draftFrom(FAN);
  const moved = edits.moveRooms(draft, shifted(draft, "porch", 0, 320));
  assert.deepEqual([pieces(moved), errors(moved)], [pieces(draft), ["door-misaligned"]]);
  const renamed = edits.renameRoom(draft, "a", "z");
  assert.deepEqual([pieces(renamed)[0].position, errors(renamed)], [pieces(draft)[0].position, []]);
});

test("a hallway follows the room at its end, and goes when the rooms touch", () => {
  const draft = draftFrom(apart());
  const further = edits.moveRooms(draft, shifted(draft, "b", 320, 640));
  assert.deepEqual(codes(check(further)), ["hallway-added"]);
  assert.doesNotMatch(further.text, /hall/);
  assert.deepEqual(check(edits.moveRooms(draft, shifted(draft, "b", -640, 0))).diagnostics, []);
});

test("moving a piece adopts its hallway", () => {
  const draft = draftFrom(FAN);
  const moved = edits.moveRooms(draft, shifted(draft, "hub_hall", 32, 0));
  assert.deepEqual([pieces(moved), room(moved, "hub_hall").pinned], [[], true]);
});

test("adopting keeps every door and lock, and the game's notes on the link", () => {
  for (const scenario of [FAN, apart({ room: "b", lock_type: "pin", hint: "birthday" })]) {
    const draft = draftFrom(scenario);
    const adopted = edits.adoptHallways(draft);
    const doors = (draft) => new Set(check(draft).doors.map((door) => ({ ...door, id: 0 })));
    assert.deepEqual([doors(adopted), check(adopted).diagnostics], [doors(draft), []]);
    assert.equal(adopted.text.includes("birthday"), draft.text.includes("birthday"));
  }
});

test("disconnecting at a hallway's door removes the link that it stands for", () => {
  const draft = draftFrom(FAN);
  const [piece] = room(draft, "a").connections.south;
  for (const cut of [edits.disconnect(draft, "a", "south", piece), edits.disconnect(draft, piece, "north", "a")]) {
    assert.deepEqual(
      [JSON.parse(cut.text).rooms.hub.connections.north, errors(cut)],
      [["b", "c"], ["unreachable-room"]],
    );
  }
});

test("deleting one room of a fan-out leaves the others joined", () => {
  for (const id of ["a", "b", "c"]) assert.deepEqual(errors(edits.deleteRooms(draftFrom(FAN), [id])), [], id);
});
