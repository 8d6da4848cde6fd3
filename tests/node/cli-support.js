// Runs the command line in a folder of its own, and holds the inputs that its tests share.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = new URL("../../", import.meta.url);
export const manifest = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
export const bin = fileURLToPath(new URL(manifest.bin.doorwright, root));
export const cwd = mkdtempSync(join(tmpdir(), "doorwright-cli-"));
after(() => rmSync(cwd, { recursive: true }));

export const put = (name, content) => writeFileSync(join(cwd, name), content);
export const get = (name) => readFileSync(join(cwd, name), "utf8");

export function run(line, input) {
  const options = { cwd, input, encoding: "utf8", maxBuffer: 1e8 };
  const result = spawnSync(process.execPath, [bin, ...line.split(" ").filter(Boolean)], options);
  assert.doesNotMatch(result.stderr, /^\s+at /m);
  return result;
}

export const GOOD = `{
  "startRoom": "a", "roomTypes": { "hall": { "width": 10, "height": 10 } },
  "rooms": {
    "a": { "type": "hall", "connections": { "east": "b" } },
    "b": { "type": "hall", "connections": { "west": "a" } }
  }
}`;
export const OVERLAPPING = GOOD.replaceAll('"type"', '"position": { "x": 0, "y": 0 }, "type"');

const SMALL = { locked: true, requires: "small", consumes: true };
export const QUEST = {
  goal: "boss",
  rooms: [
    { id: "gate" },
    { id: "hall", content: [{ key_id: "small" }] },
    { id: "closet" },
    { id: "boss" },
    { id: "<b>" },
  ],
  edges: [
    { from: "gate", to: "hall", oneWay: true },
    { from: "hall", to: "closet", ...SMALL },
    { from: "hall", to: "boss", ...SMALL },
    { from: "boss", to: "<b>", secret: true },
  ],
};
