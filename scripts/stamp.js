// pkg/ is committed, so it can fall behind the Rust. The stamp records which sources it was built from, which tells
// that at once and with no Rust.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

export const STAMP_FILE = "source.sha256";

/** A hash of the Rust sources, the manifests and the build's settings that is the same under any line endings. */
export function sourceHash() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs") || /^wasm.*\.js$/.test(name))
    .map((name) => `src/${name.replaceAll("\\", "/")}`);
  const hash = createHash("sha256");
  for (const name of [
    "Cargo.toml",
    "Cargo.lock",
    "build.rs",
    "scripts/compile.js",
    "scripts/versions.js",
    ...sources,
  ].sort()) {
    hash.update(`${name}\0${readFileSync(join(ROOT, name), "utf8").replaceAll("\r\n", "\n")}\0`);
  }
  return hash.digest("hex");
}

/** Whether pkg/ was built from other sources than the present ones. */
export function isStale() {
  const stamp = join(ROOT, "pkg", STAMP_FILE);
  return !existsSync(stamp) || readFileSync(stamp, "utf8").trim() !== sourceHash();
}
