import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, generateDungeon } from "doorwright";
import { carelessTree, grownPlan } from "../../benches/scenarios.js";
import { levelOf } from "../../www/draft/level.js";
import * as edits from "../../www/edits/index.js";
import { check } from "../../www/draft/report.js";
import { exportLevel, newFile, openFile, saveFile } from "../../www/store/files.js";
import { layOut, replaceText, shuffle } from "../../www/store/layout.js";
import {
  FAN,
  QUIET,
  ROW,
  codes,
  newStore,
  randomFrom,
  room,
  savedText,
  shifted,
  storeWith,
  textOf,
} from "./editor-support.js";

const pinned = (store) => store.state.draft.rooms.filter((room) => room.pinned).map((room) => room.id);

test("an untouched file saves byte for byte, and exports what generate gives", async () => {
  const text = `\uFEFF// notes\r\n${JSON.stringify(FAN)}  `;
  const store = await storeWith(text);
  assert.equal(await savedText(store), text);
  assert.deepEqual(levelOf(store.state), generate(text));
  assert.deepEqual([store.state.canUndo, store.state.unsaved], [false, false]);
});

test("an edit is one undo step, prunes the selection, and is unsaved until it is saved", async () => {
  const store = await storeWith(ROW);
  const { draft } = store.state;
  store.update({ selection: ["b", "c"] });
  assert.ok(store.edit((draft) => edits.deleteRooms(draft, ["c"])));
  assert.deepEqual([store.state.selection, store.state.unsaved], [["b"], true]);
  store.undo();
  assert.deepEqual([store.state.draft === draft, store.state.unsaved], [true, false]);
  store.redo();
  await savedText(store);
  assert.deepEqual([store.state.draft.rooms.length, store.state.unsaved], [2, false]);
});

test("a refused edit is a notice, and ends the preview", async () => {
  const store = await storeWith(ROW);
  const { draft } = store.state;
  store.preview(draft.rooms.map((room) => ({ ...room, position: { x: 0, y: 0 } })));
  assert.ok(!store.edit((draft) => edits.renameRoom(draft, "a", "b")));
  assert.deepEqual(
    [store.state.draft === draft, store.state.notice.kind, codes(store.state.report)],
    [true, "error", []],
  );
});

test("a level can be built from nothing, and deleted to nothing", async () => {
  const store = newStore();
  store.edit((draft) => edits.addRoom(draft, { id: "a", position: { x: 0, y: 0 } }));
  const expected = '{\n  "startRoom": "a",\n  "rooms": {\n    "a": {}\n  }\n}\n';
  assert.equal(await savedText(store), expected);
  assert.ok(store.edit((draft) => edits.deleteRooms(draft, ["a"])));
  assert.equal(store.state.draft.text, newStore().state.draft.text);
});

test("a file opened during a save is not taken for the one that was written", async () => {
  const store = await storeWith(ROW);
  await saveFile(store, () => newFile(store));
  assert.equal(store.state.unsaved, false);
});

test("a scenario with no rooms can be saved, opened again and typed", async () => {
  const empty = await savedText(newStore());
  const store = await storeWith(ROW);
  await openFile(store, "empty.json", empty);
  assert.deepEqual([store.state.notice, store.state.draft.text], [null, empty]);
  store.undo();
  assert.equal(await replaceText(store, '{ "rooms": [] }'), null);
  assert.ok(store.edit((draft) => edits.addRoom(draft, { id: "a", position: { x: 0, y: 0 } })));
});

test("a file that cannot be read, or is a template, leaves the work alone", async () => {
  const store = await storeWith(ROW);
  const { draft } = store.state;
  for (const [text, reason] of [
    ["{ nope", /Line 1/],
    ['{ "rooms": null }', /no rooms/],
    [textOf({ ...ROW, pin: "<%= pin %>" }), /template/],
    [Promise.reject(new Error("gone")), /gone/],
  ]) {
    await openFile(store, "bad.json", text);
    assert.match(store.state.notice.detail.message, reason);
    assert.deepEqual([store.state.draft === draft, store.state.busy], [true, null]);
  }
});

test("a later request supersedes an earlier, and an edit or a cancel ends a layout", async () => {
  const store = newStore();
  await Promise.all([
    openFile(store, "slow", new Promise((done) => setImmediate(done, textOf(FAN)))),
    openFile(store, "quick", textOf(ROW)),
  ]);
  assert.equal(store.state.draft.name, "quick");
  store.edit((draft) => edits.moveRooms(draft, shifted(draft, "c", 320, 0)));
  for (const interrupt of [() => store.cancelTask(), () => store.edit((draft) => edits.setStart(draft, "b"))]) {
    await Promise.all([layOut(store), interrupt()]);
    assert.deepEqual([codes(store.state.report), store.state.busy], [["door-misaligned"], null]);
  }
  await layOut(store);
  assert.deepEqual(
    [codes(store.state.report), room(store.state.draft, "c").position],
    [["hallway-added"], { x: 960, y: 0 }],
  );
});

test("new text is laid out afresh only if it is another level, and bad text changes nothing", async () => {
  const store = await storeWith(ROW);
  store.edit((draft) => edits.moveRooms(draft, shifted(draft, "c", 320, 0)));
  const { rooms, text } = store.state.draft;
  assert.equal((await replaceText(store, "{\n  ?")).diagnostics[0].line, 2);
  assert.equal(await replaceText(store, `// a note\n${text}`), null);
  assert.deepEqual(store.state.draft.rooms, rooms);
  const other = carelessTree(8, 1);
  assert.equal(await replaceText(store, textOf(other)), null);
  assert.deepEqual(store.state.draft.rooms, generate(other, QUIET).rooms);
});

test("saving pins only what would move, as one undo step", async () => {
  const store = await storeWith(ROW);
  store.edit((draft) => edits.moveRooms(draft, shifted(draft, "c", 0, 128)));
  const { draft } = store.state;
  const saved = generate(await savedText(store));
  assert.deepEqual(saved.doors, check(draft).doors);
  assert.deepEqual(pinned(store), ["a", "c"]);
  assert.match(store.state.notice.detail, /pinned 2 more rooms,/);
  store.undo();
  assert.equal(store.state.draft, draft);
});

test("a hallway that generate would make again is not adopted on saving", async () => {
  const store = await storeWith(FAN);
  store.edit((draft) => edits.renameRoom(draft, "hub", "lobby"));
  assert.equal(await savedText(store), textOf(FAN).replaceAll('"hub"', '"lobby"'));
  assert.deepEqual(levelOf(store.state), generate(store.state.draft.text));
});

test("another layout survives saving", async () => {
  const store = await storeWith(carelessTree(20, 3));
  await shuffle(store);
  const places = ({ rooms }) => new Set(rooms.map(({ position, dimensions }) => ({ position, dimensions })));
  const { seed } = store.state.draft;
  const shown = places(store.state.draft);
  assert.deepEqual(places(generate(await savedText(store), QUIET)), shown, `seed ${seed}`);
});

test("a preview's report equals the library's answer about all the rooms", async () => {
  const { below, pick } = randomFrom(1);
  const store = await storeWith(grownPlan(150, 1));
  const nudge = ({ x, y }) => ({ x: x + 16 * (below(41) - 20) * below(2), y: y + 32 * (below(21) - 10) });
  for (let round = 0; round < 200; round++) {
    const { rooms } = store.committed;
    const moved = new Map(
      Array.from({ length: 1 + below(3) }, () => pick(rooms)).map((room) => [room.id, nudge(room.position)]),
    );
    store.preview(rooms.map((room) => (moved.has(room.id) ? { ...room, position: moved.get(room.id) } : room)));
    assert.deepEqual(store.state.report, check(store.state.draft));
    if (round % 10 === 0) store.edit((draft) => edits.moveRooms(draft, moved));
  }
});

test("the export has the content of the layout that is shown", async () => {
  const scenario = { ...FAN, rooms: { ...FAN.rooms, b: { ...FAN.rooms.b, content: [{ type: "chest" }] } } };
  const store = await storeWith(scenario);
  assert.deepEqual(await exportLevel(store), generate(scenario));
  assert.deepEqual(levelOf(store.state).content, generate(scenario).content);
});

test("exporting rooms that do not fit says that the file differs from the map", async () => {
  const store = await storeWith(ROW);
  store.edit((draft) => edits.moveRooms(draft, shifted(draft, "c", 320, 0)));
  await exportLevel(store);
  assert.equal(store.state.notice.title, "The export differs from the map");
});

test("a notice goes when the level changes, unless it is lasting", async () => {
  const store = await storeWith(ROW);
  for (const act of [
    () => store.edit((draft) => edits.setStart(draft, "b")),
    () => store.undo(),
    () => newFile(store),
  ]) {
    store.complain("It failed", "A reason.");
    act();
    assert.equal(store.state.notice, null);
  }
  store.complain("It fails", "A reason.", { lasting: true });
  store.undo();
  store.retract("Another");
  assert.equal(store.state.notice.title, "It fails");
  store.retract("It fails");
  assert.equal(store.state.notice, null);
});

test("a file of another kind is called what it is", async () => {
  const store = await storeWith(ROW);
  for (const [text, reason] of [
    ["", /is empty/],
    ["\uFEFF \r\n", /is empty/],
    [JSON.stringify(generateDungeon({ rooms: 3 })), /exported dungeon/],
    [JSON.stringify(generate(ROW)), /exported level/],
    ['{ "type": "map", "layers": [] }', /Tiled map/],
    ["[".repeat(100_000), /Line 1/],
  ]) {
    await openFile(store, "other.json", text);
    assert.match(store.state.notice.detail.message, reason);
  }
  await openFile(store, "mine.json", textOf({ ...ROW, type: "map", map: "atlas", seed: 1, doors: [] }));
  assert.equal(store.state.draft.name, "mine.json");
});

test("a served file that is broken is saved as it was until its text is mended", async () => {
  const store = newStore();
  await openFile(store, "served.json", "{ nope", { isServed: true });
  assert.ok(!store.edit((draft) => edits.addRoom(draft, { id: "a", position: { x: 0, y: 0 } })));
  assert.equal(await savedText(store), "{ nope");
  assert.equal(await replaceText(store, textOf(ROW)), null);
  assert.ok(store.edit((draft) => edits.setStart(draft, "b")) && store.state.draft.isServed);
});
