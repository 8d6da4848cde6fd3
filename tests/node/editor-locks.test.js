import assert from "node:assert/strict";
import { test } from "node:test";
import { needsKnowledge } from "../../www/play/locks.js";

test("play mode learns from the library which locks no item opens", () => {
  const types = [null, "key", "rfid", "pin", "riddle"];
  assert.deepEqual(
    types.filter((lockType) => needsKnowledge({ lockType })),
    ["pin", "riddle"],
  );
});
