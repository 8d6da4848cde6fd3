import { generate } from "doorwright";
import { draftOf } from "../../www/draft/index.js";
import { mountAutosave } from "../../www/store/autosave.js";
import { openFile, saveFile } from "../../www/store/files.js";
import { Store } from "../../www/store/index.js";

export const QUIET = { log: "none" };

export const textOf = (scenario) => (typeof scenario === "string" ? scenario : JSON.stringify(scenario, null, 2));

export const draftFrom = (scenario) => draftOf("level.json", textOf(scenario), generate(textOf(scenario), QUIET));

/** A store that lays out on this thread. */
export const newStore = () =>
  new Store({ width: 800, height: 600 }, async (text, seed) => generate(text, { seed, ...QUIET }));

export async function storeWith(scenario) {
  const store = newStore();
  await openFile(store, "level.json", textOf(scenario));
  return store;
}

/** Loads a page whose storage is `items`. */
export function visit(items) {
  const page = new EventTarget();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  globalThis.addEventListener = page.addEventListener.bind(page);
  const store = newStore();
  return { store, restored: mountAutosave(store), leave: () => page.dispatchEvent(new Event("pagehide")) };
}

export async function savedText(store) {
  let written;
  await saveFile(store, (text) => (written = text));
  return written;
}

export const room = (draft, id) => draft.rooms.find((room) => room.id === id);

export const codes = ({ diagnostics }) => diagnostics.map((found) => found.code);

export function shifted(draft, id, x, y) {
  const { position } = room(draft, id);
  return new Map([[id, { x: position.x + x, y: position.y + y }]]);
}

/** Three rooms in a row. */
export const ROW = {
  startRoom: "a",
  rooms: {
    a: { connections: { east: "b" } },
    b: { connections: { west: "a", east: "c" } },
    c: { connections: { west: "b" } },
  },
};

/** More offices than the hub's wall has space for, so it needs a hallway. */
export const FAN = {
  startRoom: "hub",
  rooms: {
    hub: { connections: { north: ["a", "b", "c"], south: "porch" } },
    a: { connections: { south: "hub" } },
    b: { connections: { south: "hub" }, locked: true, lockType: "pin" },
    c: { connections: { south: "hub" } },
    porch: { connections: { north: "hub" } },
  },
};

/** Whole numbers below a bound, and picks from a list, the same for each seed. */
export function randomFrom(seed) {
  let state = seed;
  const below = (bound) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
  return { below, pick: (list) => list[below(list.length)] };
}
