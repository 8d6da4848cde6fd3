// Fails if the committed pkg/ is behind the Rust sources.

import { isStale } from "./stamp.js";

if (isStale()) {
  console.error("pkg/ was not built from the present Rust sources. Run `npm run build:wasm` and commit pkg/.");
  process.exitCode = 1;
}
