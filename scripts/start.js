// `npm start`: serves the editor. Needs only Node.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { LIBRARIES, serve } from "../src/js/server.js";
import { Failure, ROOT, main, run } from "./shell.js";

const DEFAULT_PORT = "8080";

await main(async () => {
  const port = process.env.PORT || DEFAULT_PORT;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Failure(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  if (!LIBRARIES.every((name) => existsSync(join(ROOT, "node_modules", name)))) install();
  const { url } = await serve({ port: Number(port) }).catch((error) => {
    const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${error.message})`;
    throw new Failure(`Port ${port} ${cause}. Set PORT to another, or to 0 for any free one.`);
  });
  console.log(`The doorwright editor is at ${url}`);
});

function install() {
  console.log("Installing the editor's libraries.");
  // npm names its own script, which Node can run where `npm` is a batch file.
  const script = process.env.npm_execpath;
  const npm = script?.endsWith("npm-cli.js") ? [process.execPath, script] : ["npm"];
  run([...npm, "ci", "--omit=dev", "--no-audit", "--no-fund"]);
}
