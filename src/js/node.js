// The entry for Node, which reads the wasm from its file.

import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/doorwright.js";

initSync({ module: readFileSync(new URL("../../pkg/doorwright_bg.wasm", import.meta.url)) });

export * from "./api.js";
