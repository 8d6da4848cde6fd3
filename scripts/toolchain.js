// Gets the tools that building and testing need. What the machine has comes first; the rest is installed in the
// user's cache folder, where it outlives the checkout.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { Failure, ROOT, outputOf, run, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "doorwright");
const CONDA_PREFIX = join(CACHE, "toolchain");
const CONDA_RUST = "1.96.0";

/** @typedef {{ conda: string[], advice: string, works: (env: NodeJS.ProcessEnv) => unknown }} Tool */

/** @type {Tool} */
const RUST = {
  conda: [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`],
  advice: `Rust with the ${WASM_TARGET} target, clippy and rustfmt: install rustup (https://rustup.rs)`,
  works: (env) =>
    existsSync(outputOf(["rustc", "--print", "target-libdir", "--target", WASM_TARGET], env) ?? "") &&
    outputOf(["cargo", "clippy", "--version"], env) &&
    outputOf(["cargo", "fmt", "--version"], env),
};

/** @type {Tool[]} */
const BUILD_TOOLS = [
  RUST,
  { conda: ["wasm-pack"], advice: "wasm-pack: cargo install wasm-pack", works: (env) => which(["wasm-pack"], env) },
  { conda: ["binaryen"], advice: "wasm-opt: install the package binaryen", works: (env) => which(["wasm-opt"], env) },
];

/** @type {Tool[]} */
const BROWSER_TOOLS = [
  { conda: ["firefox"], advice: "Firefox: install it, or set FIREFOX_BIN", works: findFirefox },
  {
    conda: ["geckodriver"],
    advice: "geckodriver: cargo install geckodriver",
    works: (env) => which(["geckodriver"], env),
  },
];

/**
 * An environment for child processes, with the Rust and WebAssembly tools on PATH.
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function buildEnv() {
  return withWasmBindgen(withTools(BUILD_TOOLS));
}

/**
 * The same, with geckodriver on PATH too, the browsers in FIREFOX_BIN and CHROME_BIN, and Tiled in TMXRASTERIZER_BIN.
 * @returns {Promise<NodeJS.ProcessEnv>}
 */
export async function toolchainEnv() {
  const chromium = getWithApt(
    "chromium",
    findChromium,
    "Chromium is missing: install it or Chrome, or set CHROME_BIN to its path.",
  );
  const rasterizer = getWithApt(
    "tiled",
    findRasterizer,
    "tmxrasterizer is missing: install Tiled, or set TMXRASTERIZER_BIN to its path.",
  );
  const env = withWasmBindgen(withTools([...BUILD_TOOLS, ...BROWSER_TOOLS]));
  return { ...env, FIREFOX_BIN: findFirefox(env), CHROME_BIN: chromium, TMXRASTERIZER_BIN: rasterizer };
}

/** @param {Tool[]} tools */
function withTools(tools) {
  const hasRust = RUST.works(process.env) || completeRustup();
  // A Rust that cannot build for wasm has to be shadowed. Otherwise the cache only fills gaps.
  const folders = [process.env.PATH, join(CONDA_PREFIX, "bin")];
  const env = { ...process.env, PATH: (hasRust ? folders : folders.reverse()).join(delimiter) };

  const missing = tools.filter((tool) => !tool.works(env));
  if (missing.length === 0) return env;

  if (!which(["micromamba"])) {
    const list = missing.map((tool) => `  - ${tool.advice}`).join("\n");
    throw new Failure(`These tools are missing:\n${list}\nOr install micromamba, and they will be fetched for you.`);
  }
  const verb = existsSync(join(CONDA_PREFIX, "conda-meta")) ? "install" : "create";
  const packages = missing.flatMap((tool) => tool.conda);
  console.log(`Installing ${packages.join(", ")} in ${CONDA_PREFIX}`);
  run(["micromamba", verb, "--yes", "--quiet", "--prefix", CONDA_PREFIX, "--channel", "conda-forge", ...packages]);
  return env;
}

/** Asks rustup, if there is one, for the parts that Rust lacks, and says whether that was enough. */
function completeRustup() {
  outputOf(["rustup", "target", "add", WASM_TARGET]);
  outputOf(["rustup", "component", "add", "clippy", "rustfmt"]);
  return RUST.works(process.env);
}

/**
 * The wasm-bindgen program must be the very version of the crate. wasm-pack uses the one on PATH if it is.
 * @param {NodeJS.ProcessEnv} env
 */
function withWasmBindgen(env) {
  const version = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  if (!version) throw new Failure("Cargo.lock does not list wasm-bindgen. Run `cargo fetch`.");
  if (outputOf(["wasm-bindgen", "--version"], env)?.split(" ")[1] === version) return env;

  const prefix = join(CACHE, `wasm-bindgen-${version}`);
  if (!existsSync(join(prefix, "bin", "wasm-bindgen"))) {
    console.log(`Compiling wasm-bindgen ${version} into ${prefix}. This takes a few minutes, once.`);
    // Optimising it would cost more time than it could save on a module this small.
    const unoptimised = { ...env, CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" };
    run(["cargo", "install", "--quiet", `wasm-bindgen-cli@${version}`, "--root", prefix], unoptimised);
  }
  return { ...env, PATH: [join(prefix, "bin"), env.PATH].join(delimiter) };
}

/** @param {NodeJS.ProcessEnv} env */
function findFirefox(env) {
  const onMac = "/Applications/Firefox.app/Contents/MacOS/firefox";
  return env.FIREFOX_BIN || which(["firefox", "firefox-esr"], env) || [onMac].find(existsSync);
}

function findChromium() {
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  return process.env.CHROME_BIN || which(["chromium", "chromium-browser", "google-chrome"]) || [onMac].find(existsSync);
}

function findRasterizer() {
  const onMac = "/Applications/Tiled.app/Contents/MacOS/tmxrasterizer";
  return process.env.TMXRASTERIZER_BIN || which(["tmxrasterizer"]) || [onMac].find(existsSync);
}

/**
 * A program that does not come from conda-forge is installed only where that needs no password: as root, with apt.
 * @param {string} name Its Debian package.
 * @param {() => string | undefined} find
 * @param {string} advice
 */
function getWithApt(name, find, advice) {
  if (!find() && process.getuid?.() === 0 && which(["apt-get"])) {
    console.log(`Installing ${name} with apt-get`);
    run(["apt-get", "update", "-qq"]);
    run(["apt-get", "install", "-qq", "--yes", name], { ...process.env, DEBIAN_FRONTEND: "noninteractive" });
  }
  const program = find();
  if (!program) throw new Failure(advice);
  return program;
}
