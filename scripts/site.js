// `npm run site [-- FOLDER]`: builds the editor as a static site, which works under any path.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { ROOT } from "./shell.js";

/** @import { Plugin } from "vite" */

const [folder] = process.argv.slice(2);
const outDir = folder ? resolve(folder) : join(ROOT, "site");
const wasm = readFileSync(join(ROOT, "pkg", "inline.js"));
const wasmName = `wasm-${createHash("sha256").update(wasm).digest("hex").slice(0, 8)}.js`;

/** @type {Plugin} The page and the worker are bundled apart, and each would otherwise hold a copy of the wasm. */
const sharedWasm = {
  name: "shared-wasm",
  enforce: "pre",
  resolveId: (id) => (id.endsWith("/pkg/inline.js") ? { id: `./${wasmName}`, external: true } : null),
};

/** @type {Plugin} It leads into node_modules, which a bundle has no need of. */
const noImportMap = {
  name: "no-import-map",
  transformIndexHtml: (html) => html.replace(/<script type="importmap">.*?<\/script>/s, ""),
};

await build({
  configFile: false,
  root: join(ROOT, "www"),
  base: "./",
  plugins: [sharedWasm, noImportMap],
  worker: { format: "es", plugins: () => [sharedWasm] },
  build: {
    outDir,
    // A folder that the caller names may hold other things.
    emptyOutDir: !folder,
    target: "es2022",
    // An example is fetched only when it is chosen.
    assetsInlineLimit: 0,
  },
});
writeFileSync(join(outDir, "assets", wasmName), wasm);
