import assert from "node:assert/strict";
import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CALL, INSTALL, RESULT, ROOT, createProject } from "./project.js";

const RUST = ["cargo", "rustc", "rustup", "wasm-pack", "micromamba"];
const skip = !existsSync(join(ROOT, ".git")) && "this copy is not a git checkout";

test("it installs from a git URL with no Rust", { skip }, async () => {
  // Rust may share a folder with node or git, so it is hidden behind commands that fail, not taken off PATH.
  const stubs = createProject();
  for (const name of RUST) {
    stubs.write({ [name]: `#!/bin/sh\necho "${name} is not installed" >&2\nexit 127\n` });
    chmodSync(join(stubs.folder, name), 0o755);
  }
  const project = createProject({ ...process.env, PATH: stubs.folder + delimiter + process.env.PATH });
  const commit = await project.run("git", "-C", ROOT, "rev-parse", "HEAD");
  await project.run("npm", ...INSTALL, `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}#${commit}`);
  assert.equal(await project.node(`import { generate } from "doorwright"; console.log(${CALL});`), RESULT);
});
