// What it costs to fetch and to start the library.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { median, probe } from "../measure.js";
import { against, printHead, printRow } from "../table.js";

const PROCESSES = 11;

export function report() {
  const wasm = readFileSync(new URL("../../pkg/doorwright_bg.wasm", import.meta.url));
  const starts = Array.from({ length: PROCESSES }, () => probe("first-level"));
  printHead("what", "measured", "target");
  printRow("the wasm, gzipped", ...against(gzipSync(wasm, { level: 9 }).length / 1000, "≤", 450, " kB"));
  printRow("import to first level", ...against(median(starts), "<", 40, " ms"));
  console.log();
}
