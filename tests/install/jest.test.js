// Jest, set up as docs/install.md says.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CALL, RESULT, ROOT, createProject } from "./project.js";

const docs = readFileSync(join(ROOT, "docs/install.md"), "utf8");
const [, options] = docs.match(/^NODE_OPTIONS=(\S+) npx jest$/m);
const [, setup] = docs.match(/^```js jest\n(.*?)^```/ms);

test("Jest runs it, with and without jsdom", async () => {
  const { write, run, install } = createProject({ ...process.env, NODE_OPTIONS: options });
  await install("jest@30", "jest-environment-jsdom@30");
  const use = `import { generate } from "doorwright"; test("it runs", () => expect(${CALL}).toBe("${RESULT}"));`;
  write({
    "jest.config.js": 'export default { setupFiles: ["./jest.setup.js"], transform: {} };',
    "jest.setup.js": setup,
    "node.test.js": use,
    "jsdom.test.js": `/** @jest-environment jsdom */\n${use}`,
  });
  const report = await run(process.execPath, "node_modules/jest/bin/jest.js", "--json", "--runInBand");
  assert.equal(JSON.parse(report).numPassedTests, 2);
});
