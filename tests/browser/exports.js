// Unpacks an export, and has Tiled draw it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { decode } from "../../src/js/cli/png.js";

/** Returns the new folder, inside `parent`. */
export function unzip(bytes, parent) {
  const folder = mkdtempSync(join(parent, "export-"));
  for (const [name, data] of Object.entries(unzipSync(bytes))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}

/** Without the layers of objects that have no picture, for which Tiled draws outlines. */
export function drawnByTiled(folder, map) {
  const { layers } = JSON.parse(readFileSync(join(folder, map), "utf8"));
  const outlined = layers.filter(({ objects }) => objects?.some(({ gid }) => !gid));
  const hidden = outlined.flatMap(({ name }) => ["--hide-layer", name]);
  execFileSync(process.env.TMXRASTERIZER_BIN ?? "tmxrasterizer", ["--no-smoothing", ...hidden, map, "tiled.png"], {
    cwd: folder,
    env: { ...process.env, QT_QPA_PLATFORM: "offscreen" },
    stdio: "pipe",
  });
  return decode(join(folder, "tiled.png"));
}

/** The share of Tiled's painted pixels that `picture` has too, in the same place but for a margin all round. */
export function likeness(tiled, picture) {
  const margin = (picture.width - tiled.width) / 2;
  let [painted, same] = [0, 0];
  for (let at = 0; at < tiled.data.length; at += 4) {
    if (tiled.data[at + 3] < 255) continue;
    const [x, y] = [(at / 4) % tiled.width, Math.floor(at / 4 / tiled.width)];
    const other = 4 * ((y + margin) * picture.width + x + margin);
    painted++;
    if ([0, 1, 2].every((part) => Math.abs(tiled.data[at + part] - picture.data[other + part]) <= 3)) same++;
  }
  return same / painted;
}
