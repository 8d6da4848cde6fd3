#!/usr/bin/env node
// `npx doorwright`. Exits with 0 if all is well, 1 if the input has problems, and 2 if the command could not be run.

import { readFileSync } from "node:fs";
import { complain } from "./report.js";
import { help, readArguments } from "./usage.js";

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (error.code === "EPIPE") return;
    if (stream === process.stdout) complain(error);
    process.exit(2);
  });
}

// Setting the code, where `process.exit` would stop at once, lets a pipe drain.
process.exitCode = await run(process.argv.slice(2)).catch(complain);

/** @type {(args: string[]) => Promise<number>} */
async function run(args) {
  const { command, files, flags } = readArguments(args);
  if (flags.version) {
    console.log(JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8")).version);
    return 0;
  }
  if (flags.help || !command) {
    console.log(help(command));
    return 0;
  }
  const commands = await import("./commands.js");
  return commands[command](files, flags);
}
