// Next.js bundles the package twice, for the server and for the page, with either of two bundlers.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "../browser/browsers.js";
import { serveFolder } from "../browser/static-server.js";
import { CALL, RESULT, createProject } from "./project.js";

const { folder, write, run, install } = createProject({ ...process.env, NEXT_TELEMETRY_DISABLED: "1" });
await install("next@16", "react@19", "react-dom@19");
const browser = await launch("Chromium", process.env);
after(() => browser.close());

write({
  // An export runs the server's bundle as it builds, and leaves files that any server can serve.
  "next.config.js": 'export default { output: "export" };',
  "app/layout.js": `import { generate } from "doorwright";
    export default ({ children }) => <html><body><h1>{${CALL}}</h1>{children}</body></html>;`,
  "app/page.js": `"use client";
    import { generate } from "doorwright";
    import { useEffect } from "react";
    export default function Page() {
      useEffect(() => void (window.inPage = ${CALL}), []);
      return <p>{${CALL}}</p>;
    }`,
});

for (const bundler of ["turbopack", "webpack"]) {
  test(`Next.js with ${bundler} runs it in a server component, and in a client one on both sides`, async (t) => {
    await run(process.execPath, "node_modules/next/dist/bin/next", "build", `--${bundler}`);
    const { origin, close } = await serveFolder(join(folder, "out"));
    t.after(close);
    const page = await browser.newPage();
    const html = await (await page.goto(`${origin}/index.html`)).text();
    assert.match(html, new RegExp(`<h1>${RESULT}</h1>.*<p>${RESULT}</p>`));
    assert.equal(await (await page.waitForFunction("window.inPage", { polling: 50 })).jsonValue(), RESULT);
  });
}
