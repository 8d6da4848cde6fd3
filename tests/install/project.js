// A user's project, outside the checkout, so that nothing resolves through our own node_modules.

import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

export const SCENARIO = JSON.stringify({
  startRoom: "a",
  rooms: { a: { connections: { north: "b" } }, b: { connections: { south: "a" } } },
});
/** An expression that uses `generate`, and its value. */
export const CALL = `generate(${SCENARIO}).doors.map((door) => door.direction).join()`;
export const RESULT = "north,south";

export function createProject(env = process.env) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "doorwright-install-")));
  after(() => rmSync(folder, { recursive: true, force: true }));

  function write(files) {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  }

  async function run(command, ...args) {
    try {
      return (await promisify(execFile)(command, args, { cwd: folder, env })).stdout.trim();
    } catch (error) {
      // tsc reports on standard output, which the error's message leaves out.
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  }

  /** Installs the packed package, and any others. Returns the tarball's name. */
  async function install(...others) {
    const tarball = (await run("npm", "pack", "--silent", ROOT)).split("\n").at(-1);
    await run("npm", ...INSTALL, `./${tarball}`, ...others);
    return tarball;
  }

  write({ "package.json": '{ "name": "game", "private": true, "type": "module" }' });
  return { folder, write, run, install, node: (code) => run(process.execPath, "--input-type=module", "--eval", code) };
}
