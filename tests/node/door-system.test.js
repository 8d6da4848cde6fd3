// The door system across the boundary. Its rules are tested in tests/core.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DoorSystem, generate, generateDungeon } from "doorwright";

const level = generate({
  startRoom: "a",
  rooms: { a: { connections: { north: "b" } }, b: { connections: { south: "a" }, locked: true, requires: "brass" } },
});

test("events name the unit by its own id", () => {
  const doors = new DoorSystem(level);
  assert.deepEqual(doors.update([{ id: 7, faction: "ally", x: 48, y: 80, keys: ["brass"] }]), [
    { type: "unlocked", door: 0, unit: 7 },
    { type: "opened", door: 0, unit: 7 },
  ]);
  doors.damage(0, 100);
  assert.deepEqual(doors.update([]), [{ type: "destroyed", door: 0 }]);
  assert.deepEqual([doors.regionAt(level.spawn), doors.doorAt(level.spawn)], [{ room: "a" }, null]);
});

test("bad input throws a clear error, and the doors work afterwards", () => {
  const doors = new DoorSystem(level);
  for (const [call, message] of [
    [() => doors.state(9), /no door with the id 9/],
    [() => doors.toggle(undefined), /not the id of a door/],
    [() => doors.damage(0, "lots"), /amount/],
    [() => doors.update(), /must be a list/],
    [() => doors.update([null]), /Unit 0/],
    [() => doors.update([{ x: NaN, y: 0 }]), /Unit 0/],
    [() => doors.canSee(level.spawn), /x and y/],
    [() => doors.fieldOfView(level.spawn, -1), /radius/],
    [() => doors.addGate({ x: 1e9, y: 0, width: 1, height: 1 }), /on the map/],
    [() => new DoorSystem(level, { helth: 1 }), /health/],
    [() => DoorSystem.restore(generateDungeon(), doors.save()), /another level/],
  ]) {
    assert.throws(call, message);
    assert.deepEqual(doors.update([]), []);
  }
});

test("a call after free() says so, and freeing twice is harmless", () => {
  const doors = new DoorSystem(level);
  doors.free();
  doors.free();
  assert.throws(() => doors.update([]), /update\(\) was called on a DoorSystem after free\(\)/);
  assert.equal(new DoorSystem(level).state(0), "closed");
});
