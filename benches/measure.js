// Timing, and measuring in a fresh process.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const SEEDS = [1, 2, 3, 4, 5];
/** For cases that take a long time. */
export const FEW_SEEDS = SEEDS.slice(0, 3);

const WARM_UP_MS = 250;
const SAMPLE_MS = 10;
const SAMPLES_A_TURN = 5;
/** Slow calls get fewer samples. */
const TURN_MS = 100;

/**
 * The time of one call of each contender, in ms. They take turns, so that a busy machine slows them alike.
 * @param {(() => unknown)[][]} contenders Each one's calls, one for each seed.
 * @param {number} [ms] No round of turns starts after this long.
 */
export function race(contenders, ms = 800) {
  for (const calls of contenders) {
    let next = 0;
    meanMs(() => calls[next++ % calls.length](), WARM_UP_MS);
  }
  const samples = contenders.map((calls) => calls.map(() => /** @type {number[]} */ ([])));
  const end = performance.now() + ms;
  do {
    for (const seed of contenders[0].keys()) {
      contenders.forEach((calls, at) => samples[at][seed].push(...turn(calls[seed])));
    }
  } while (performance.now() < end);
  return samples.map((seeds) => median(seeds.map(median)));
}

/**
 * Takes several samples, because one of them may pay for collecting the last contender's garbage.
 * @param {() => unknown} call
 */
function turn(call) {
  const samples = [];
  do samples.push(meanMs(call, SAMPLE_MS));
  while (samples.length < SAMPLES_A_TURN && samples.length * Math.min(...samples) < TURN_MS);
  return samples;
}

/**
 * Repeats a call for at least `ms`. A median of single calls would spare short ones their garbage collection.
 * @param {() => unknown} call
 * @param {number} ms
 */
function meanMs(call, ms) {
  const start = performance.now();
  for (let calls = 1; ; calls++) {
    call();
    const elapsed = performance.now() - start;
    if (elapsed >= ms) return elapsed / calls;
  }
}

/**
 * Runs a script of probes/ in a fresh process. JSON goes to its input and comes from its output.
 * @param {string} name
 * @param {unknown} [input]
 */
export function probe(name, input = null) {
  const script = fileURLToPath(new URL(`probes/${name}.js`, import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", script], { input: JSON.stringify(input), encoding: "utf8" }),
  );
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
