import assert from "node:assert/strict";
import { test } from "node:test";
import * as edits from "../../www/edits/index.js";
import { openFile } from "../../www/store/files.js";
import { FAN, ROW, shifted, textOf, visit } from "./editor-support.js";

const KEY = "doorwright.autosave";

test("a reload restores the screen exactly, but not a drag in progress", async () => {
  const items = new Map();
  const { store, restored, leave } = visit(items);
  await openFile(store, "fan.json", textOf(FAN));
  store.edit((draft) => edits.moveRooms(draft, shifted(draft, "porch", 7, 100)));
  const { draft, report, view } = store.state;
  store.preview(draft.rooms.map((room) => ({ ...room, position: { x: 0, y: 0 } })));
  assert.deepEqual([restored, items.size], [false, 0]);
  leave();
  const again = visit(items);
  assert.ok(again.restored);
  assert.deepEqual(again.store.state, { ...again.store.state, draft, report, view, unsaved: true });
});

test("work is stored soon after an edit", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const items = new Map();
  await openFile(visit(items).store, "row.json", textOf(ROW));
  t.mock.timers.tick(1000);
  assert.equal(JSON.parse(items.get(KEY)).version, 1);
});

test("a full or blocked store is reported once", async () => {
  const refuse = () => assert.fail("refused");
  const { store, leave } = visit({ get: refuse, set: refuse });
  await openFile(store, "row.json", textOf(ROW));
  leave();
  assert.match(store.state.notice.detail, /full or blocked/);
  store.update({ notice: null });
  store.edit((draft) => edits.setStart(draft, "b"));
  leave();
  assert.equal(store.state.notice, null);
});

test("an autosave that cannot be read is reported, and kept", async () => {
  for (const [old, cause] of [
    ['{ "version": 2 }', /later version/],
    ['{ "version": 1, "te', /damaged/],
    ["null", /damaged/],
  ]) {
    const items = new Map([[KEY, old]]);
    const { store, restored, leave } = visit(items);
    await openFile(store, "row.json", textOf(ROW));
    leave();
    assert.match(store.state.notice.detail, cause);
    assert.deepEqual([restored, items.get(KEY)], [false, old]);
    store.edit((draft) => edits.setStart(draft, "b"));
    leave();
    assert.deepEqual([items.get(`${KEY}.unread`), visit(items).restored], [old, true]);
  }
});
