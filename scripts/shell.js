// Finding and running programs. Needs no node_modules, because it is what installs them.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A failure whose message says all there is to say, so that a stack trace would be noise. */
export class Failure extends Error {}

/**
 * Runs a program in the project's root and shows its output.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 * @throws {Failure} if it does not succeed
 */
export function run([program, ...args], env = process.env) {
  const { error, status } = spawnSync(program, args, { cwd: ROOT, env, stdio: "inherit" });
  if (status !== 0) throw new Failure(`Failed: ${[program, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function outputOf([program, ...args], env = process.env) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} programs
 * @param {NodeJS.ProcessEnv} [env]
 */
export function which(programs, env = process.env) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

/**
 * Runs a script's work, and turns a Failure into its message and exit code 1.
 * @param {() => unknown} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
