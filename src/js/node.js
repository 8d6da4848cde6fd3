// The entry for Node. It reads no file, because a bundler for Node would leave that file behind.

import { initSync } from "../../pkg/doorwright.js";
import base64 from "../../pkg/inline.js";

initSync({ module: Buffer.from(base64, "base64") });

export * from "./api.js";
