// The entry for pages, workers and bundlers. The wasm is inlined, so there is no asset to configure or to wait for.

import { initSync } from "../../pkg/doorwright.js";
import base64 from "../../pkg/inline.js";

// A plain loop, because Uint8Array.from with a callback is many times slower, and this runs at import.
const binary = atob(base64);
const bytes = new Uint8Array(binary.length);
for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);

initSync({ module: bytes });

export * from "./api.js";
