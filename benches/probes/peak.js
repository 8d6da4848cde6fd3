// Makes one call. Prints the most that it added to the resident memory, and the size of the wasm memory, in bytes.

import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { readJob, wasmBytes } from "./job.js";

// Node's own `maxRSS` cannot be reset, and starts from that of the parent process.
const LINUX = process.platform === "linux";
const highWater = () => 1024 * Number(readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)?.[1]);

const { run, input } = readJob();
globalThis.gc?.();
// The collector's threads are still giving pages back.
await setTimeout(30);
if (LINUX) writeFileSync("/proc/self/clear_refs", "5");
const before = LINUX ? highWater() : 0;
run(input);
const peak = LINUX ? highWater() - before : 0;
console.log(JSON.stringify({ peak, wasm: wasmBytes() }));
