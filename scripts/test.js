// `npm test`: sets up what is missing, then runs every check. `npm test -- NAME...` runs only the named steps.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Failure, ROOT, main, run } from "./shell.js";
import { isStale } from "./stamp.js";
import { WASM_TARGET, toolchainEnv } from "./toolchain.js";

const NODE = process.execPath;
/** A browser that stops answering fails its file after ten minutes, and does not hang the run. */
const NODE_TEST = [NODE, "--test", "--test-timeout=600000"];

/** @type {Record<string, string[][]>} Each step's commands. */
const STEPS = {
  rustfmt: [["cargo", "fmt", "--check"]],
  clippy: [
    ["cargo", "clippy", "--all-targets", "--", "-D", "warnings"],
    ["cargo", "clippy", "--all-targets", "--all-features", "--target", WASM_TARGET, "--", "-D", "warnings"],
  ],
  eslint: [["node_modules/.bin/eslint", "--max-warnings", "0", "."]],
  prettier: [["node_modules/.bin/prettier", "--check", "**/*.{js,ts,md}"]],
  types: [["node_modules/.bin/tsc"]],
  rust: [["cargo", "test"]],
  wasm: [["wasm-pack", "test", "--headless", "--firefox"]],
  node: [[...NODE_TEST, ...testFiles("tests/node")]],
  // Browsers that compete for the processor miss their deadlines.
  browser: [[...NODE_TEST, "--test-concurrency=1", ...testFiles("tests/browser")]],
  install: [[...NODE_TEST, "--test-concurrency=2", ...testFiles("tests/install")]],
};

/** The steps that read pkg/. */
const NEED_PKG = ["types", "node", "browser", "install"];

await main(async () => {
  const names = chosenSteps(process.argv.slice(2));
  if (modulesAreStale()) run(["npm", "ci", "--include=dev", "--no-audit", "--no-fund"]);
  const env = await toolchainEnv();
  if (names.some((name) => NEED_PKG.includes(name)) && isStale()) run([NODE, "scripts/build.js"]);

  for (const name of names) {
    console.log(`\n== ${name}`);
    for (const command of STEPS[name]) run(command, env);
  }
  console.log(`\nPassed: ${names.join(", ")}`);
});

/** @param {string[]} names */
function chosenSteps(names) {
  const all = Object.keys(STEPS);
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined) throw new Failure(`There is no step "${unknown}". The steps are: ${all.join(", ")}.`);
  return names.length > 0 ? names : all;
}

function modulesAreStale() {
  const installed = join(ROOT, "node_modules", ".package-lock.json");
  // `npm start` installs no development tools.
  if (![installed, join(ROOT, "node_modules", "eslint")].every(existsSync)) return true;
  return statSync(installed).mtimeMs < statSync(join(ROOT, "package-lock.json")).mtimeMs;
}

/**
 * Node 20 takes no globs and Node 22 no folders, so the files are listed.
 * @param {string} folder
 */
function testFiles(folder) {
  return readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name}`);
}
