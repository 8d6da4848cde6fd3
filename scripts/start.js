// `npm start`: serves the editor. Needs only Node.

import { serve } from "../src/js/server.js";
import { Failure, main } from "./shell.js";

const DEFAULT_PORT = "8080";

await main(async () => {
  const port = process.env.PORT || DEFAULT_PORT;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Failure(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  const { url } = await serve({ port: Number(port) }).catch((error) => {
    const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${error.message})`;
    throw new Failure(`Port ${port} ${cause}. Set PORT to another, or to 0 for any free one.`);
  });
  console.log(`The doorwright editor is at ${url}`);
});
