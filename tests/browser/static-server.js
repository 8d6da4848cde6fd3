import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves a folder as any host of static files would. `missed` lists what was asked for and is not there. */
export async function serveFolder(root, headers = {}) {
  const missed = [];
  const server = createServer(async ({ url }, response) => {
    const file = join(root, url, url.endsWith("/") ? "index.html" : "");
    const body = await readFile(file).catch(() => void missed.push(url));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "text/plain", ...headers });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, missed, close };
}
