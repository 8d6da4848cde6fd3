import assert from "node:assert/strict";
import * as fs from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { edit } from "../../src/js/cli/edit.js";

const OLD = '\uFEFF{ // Café\r\n"rooms": { "hall": {} },\n}';
const NEW = OLD.replace("hall", "salle à manger");

/** Edits a file through a link to it. `send` asks as the page does, but for the headers that it is given. */
async function start(t) {
  const folder = fs.mkdtempSync(join(tmpdir(), "doorwright-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const [file, link] = [join(folder, "file.json"), join(folder, "link.json")];
  fs.writeFileSync(file, OLD);
  fs.symlinkSync(file, link);
  const { url, close } = await edit(link);
  t.after(close);
  const { origin, port, searchParams } = new URL(url);
  const send = (method, changes, body) =>
    new Promise((done, fail) => {
      const all = { origin, authorization: `Bearer ${searchParams.get("token")}`, ...changes };
      const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
      request(`${origin}/file`, { method, headers, agent: false }, async (reply) =>
        done({ status: reply.statusCode, body: String(Buffer.concat(await reply.toArray())) }),
      )
        .on("error", fail)
        .end(body);
    });
  const opened = JSON.parse((await send("GET")).body);
  const save = (text, changes) => send("PUT", { "if-match": opened.version, ...changes }, text);
  return { folder, file, link, port: Number(port), opened, send, save, onDisk: () => fs.readFileSync(file, "utf8") };
}

it("replaces the file behind a link byte for byte, with its mode, and leaves nothing else", async (t) => {
  const { folder, file, link, opened, save, onDisk } = await start(t);
  assert.deepEqual([opened.name, opened.text], ["link.json", OLD]);
  fs.chmodSync(file, 0o664);
  const before = fs.statSync(file);
  const { version } = JSON.parse((await save(NEW)).body);
  assert.equal(onDisk(), NEW);
  assert.equal(fs.statSync(file).mode, before.mode);
  assert.notEqual(fs.statSync(file).ino, before.ino);
  assert.ok(fs.lstatSync(link).isSymbolicLink());
  assert.deepEqual(fs.readdirSync(folder).sort(), ["file.json", "link.json"]);
  await save(OLD, { "if-match": version });
  assert.equal(onDisk(), OLD);
});

it("refuses a save over another tab's, another program's or a deletion", async (t) => {
  const { file, save, onDisk } = await start(t);
  const replies = await Promise.all([save(NEW), save("{}")]);
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, 412]);
  fs.writeFileSync(file, "theirs");
  assert.match((await save(NEW)).body, /changed on disk/);
  assert.equal(onDisk(), "theirs");
  fs.rmSync(file);
  assert.equal((await save(NEW)).status, 412);
  assert.ok(!fs.existsSync(file));
});

it("answers only its own page", async (t) => {
  const { port, send, save, onDisk } = await start(t);
  const host = `other.invalid:${port}`;
  const origin = `http://${host}`;
  for (const headers of [{ authorization: "" }, { authorization: "Bearer old" }, { origin }, { host, origin }]) {
    assert.equal((await send("GET", headers)).status, 403);
    assert.equal((await save(NEW, headers)).status, 403);
  }
  assert.equal((await save(NEW, { origin: "" })).status, 403);
  assert.equal(onDisk(), OLD);
});

it("says why it cannot start", async (t) => {
  const { folder, file, port } = await start(t);
  await assert.rejects(edit(file, { port }), /in use/);
  await assert.rejects(edit(folder), /not a file/);
  await assert.rejects(edit(join(folder, "none.json")), /none\.json\. There is no such file/);
  fs.writeFileSync(file, '{ "rooms": { "<%= id %>": {} } }');
  await assert.rejects(edit(file), /template/);
  fs.writeFileSync(file, OLD, "utf16le");
  await assert.rejects(edit(file), /not UTF-8/);
  fs.writeFileSync(file, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
  await assert.rejects(edit(file), /picture or another binary/);
});
