// Serves the editor, and the library that it imports, to this machine only.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { STATUS_CODES, createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const HOST = "127.0.0.1";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EDITOR = "/www/";
const PUBLIC_FOLDERS = [EDITOR, "/src/js/", "/pkg/", "/assets/", "/examples/phaser/rooms/"];
/** The packages that the editor imports. */
export const LIBRARIES = ["client-zip", "jsonc-parser"];

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {{ status: number, headers?: Record<string, string>, body?: Buffer | string }} Reply */
/** @typedef {Record<string, (request: import("node:http").IncomingMessage) => Promise<Reply>>} Routes */

/**
 * Starts the server. Rejects with Node's own error, such as EADDRINUSE, if it cannot listen.
 * @param {{ port?: number, routes?: Routes }} [options] Port 0, the default, takes any free one. `routes` answer
 * for their own paths, and never reject.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} `url` ends in a slash and leads to the editor.
 */
export async function serve({ port = 0, routes = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { url = "" } = request;
    const answer = Object.hasOwn(routes, url) ? routes[url] : reply;
    const { status, headers, body = STATUS_CODES[status] } = await answer(request);
    response.writeHead(status, {
      "Cache-Control": "no-cache",
      "Content-Type": "text/plain; charset=utf-8",
      "X-Content-Type-Options": "nosniff",
      ...headers,
    });
    response.end(body);
  });
  await once(server.listen(port, HOST), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${HOST}:${address.port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @returns {Promise<Reply>}
 */
async function reply({ method, url = "" }) {
  if (method !== "GET" && method !== "HEAD") return { status: 405, headers: { Allow: "GET, HEAD" } };

  const target = parseTarget(url);
  if (!target) return { status: 400 };
  const { path, query } = target;
  if (path === "/" || `${path}/` === EDITOR) return { status: 302, headers: { Location: EDITOR + query } };

  const file = fileFor(path);
  if (!file) return { status: 404 };
  const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
  try {
    return { status: 200, headers: { "Content-Type": type }, body: await readFile(file) };
  } catch {
    return { status: 404 };
  }
}

/** @type {(name: string) => string | undefined} A library's folder, wherever the package manager put it. */
function findLibrary(name) {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** @type {(path: string) => string | undefined} */
function fileFor(path) {
  const [, top, name, ...rest] = path.split("/");
  if (top === "node_modules" && LIBRARIES.includes(name)) {
    const folder = findLibrary(name);
    return folder && join(folder, ...rest);
  }
  if (!PUBLIC_FOLDERS.some((folder) => path.startsWith(folder))) return undefined;
  return join(ROOT, path, path.endsWith("/") ? "index.html" : "");
}

/**
 * A request's decoded path and its query, or undefined if the path is malformed or could climb out of its folder.
 * @param {string} url
 */
function parseTarget(url) {
  try {
    const { pathname, search } = new URL(url, `http://${HOST}`);
    const path = decodeURIComponent(pathname);
    // URL resolves plain dot segments, but decoding can reveal more.
    return /[\0\\]/.test(path) || path.split("/").includes("..") ? undefined : { path, query: search };
  } catch {
    return undefined;
  }
}
