// The package's own templates, which are fetched when a dungeon first needs them.

/** @import { DungeonConfig } from "../../src/js/index.js" */
/** @typedef {DungeonConfig & { usesPool?: boolean }} Settings A config, but for its templates. */

/** @type {NonNullable<DungeonConfig["templates"]> | undefined} */
let pool;

async function fetchPool() {
  const response = await fetch(new URL("../../assets/templates.json", import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  return (await response.json()).templates;
}

/** @type {(settings: Settings) => Promise<DungeonConfig>} */
export async function withTemplates({ usesPool, ...config }) {
  if (!usesPool && config.corridors !== "drawn") return config;
  pool ??= await fetchPool();
  // Plain rooms borrow the pool's corridors.
  const wanted = Object.entries(pool ?? {}).filter(([, { tags }]) => usesPool || tags?.includes("corridor"));
  return { ...config, templates: Object.fromEntries(wanted) };
}
