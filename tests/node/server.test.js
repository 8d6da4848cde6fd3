import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../../src/js/server.js";

const START = fileURLToPath(new URL("../../scripts/start.js", import.meta.url));

const { url, close } = await serve({ port: 0 });
after(close);

/** The status for a path sent exactly as written; fetch would tidy it first. */
async function statusOf(path) {
  const [response] = await once(get(url, { path }), "response");
  response.resume();
  return response.statusCode;
}

function startOn(port) {
  return spawnSync(process.execPath, [START], { env: { PORT: port }, encoding: "utf8", timeout: 30_000 });
}

test("the root leads to the editor and keeps the query", async () => {
  const response = await fetch(`${url}?example=office`);
  assert.equal(response.status, 200);
  assert.equal(response.url, `${url}www/?example=office`);
  assert.match(await response.text(), /<canvas/);
});

test("modules and the wasm have the types that browsers insist on", async () => {
  const typeOf = async (path) => (await fetch(url + path, { method: "HEAD" })).headers.get("content-type");
  assert.match(await typeOf("src/js/index.js"), /^text\/javascript/);
  assert.match(await typeOf("node_modules/jsonc-parser/lib/esm/main.js"), /^text\/javascript/);
  assert.equal(await typeOf("pkg/doorwright_bg.wasm"), "application/wasm");
});

test("nothing but the files in the public folders is served", async () => {
  for (const path of [
    "/package.json",
    "/src/lib.rs",
    "/node_modules/eslint/package.json",
    "/www/../package.json",
    "/www/%2e%2e/LICENSE",
    "/pkg/",
    "/www/no",
  ]) {
    assert.equal(await statusOf(path), 404, path);
  }
});

test("a malformed or climbing path is a bad request, and the server carries on", async () => {
  for (const path of ["//", "/www/%", "/www/%00", "/www/..%2fpackage.json", "/www/..%5cpackage.json"]) {
    assert.equal(await statusOf(path), 400, path);
  }
  assert.equal(await statusOf("/src/js/api.js"), 200);
});

test("only GET and HEAD are allowed", async () => {
  const response = await fetch(`${url}www/`, { method: "POST" });
  assert.equal(response.status, 405);
  assert.equal(response.headers.get("allow"), "GET, HEAD");
});

test("npm start prints the loopback address that it listens on", { timeout: 30_000 }, async (t) => {
  const child = spawn(process.execPath, [START], { env: { PORT: "0" } });
  t.after(() => child.kill());
  const [address] = String(await once(child.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.equal((await fetch(`${address}src/js/api.js`)).status, 200);
});

test("npm start says when the port is taken", () => {
  const { status, stderr } = startOn(new URL(url).port);
  assert.equal(status, 1);
  assert.match(stderr, /^Port \d+ is already in use\. Set PORT/);
});

test("npm start says when PORT is not a port", () => {
  for (const port of ["eighty", "-1", "65536"]) assert.match(startOn(port).stderr, /^PORT must be a number/);
});
