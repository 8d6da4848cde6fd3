// What the memory probes share.

import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/doorwright.js";
import { LADDERS } from "../contenders.js";

/** Reads the job from standard input, and adds the `run` of the contender that it names. */
export function readJob() {
  const job = JSON.parse(readFileSync(0, "utf8"));
  return { ...job, run: LADDERS.find(([{ name }]) => name === job.name)?.[0].run };
}

/** Wasm memory never shrinks, so its size is its peak. */
export function wasmBytes() {
  // The module is loaded already, so this only hands over its exports.
  return initSync({ module: new Uint8Array() }).memory.buffer.byteLength;
}
