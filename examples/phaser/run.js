// A run is plain data, so saving it is one line. The rooms are not in it: they are made again from its seed.

const SLOT = "lantern-keep-1";

/** What is forgotten at the stairs. `gone` has the ids of things that were taken or slain, and `doors` the doors' state. */
export const newFloor = () => ({ keys: [], gone: [], sealed: [], ms: 0, at: undefined, doors: undefined });

export function newRun() {
  const seed = Number(new URLSearchParams(location.search).get("seed") ?? Math.floor(Math.random() * 2 ** 31));
  return { seed, floor: 0, hearts: 6, maxHearts: 6, coins: 0, power: 2, here: newFloor() };
}

/** A browser may refuse storage, or hold a damaged save. The game then plays without. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    console.warn("The saved game is out of reach.", error);
    return null;
  }
}

export const saveRun = (run) => withStorage((storage) => storage.setItem(SLOT, JSON.stringify(run)));
export const loadRun = () => withStorage((storage) => JSON.parse(storage.getItem(SLOT)));
export const forgetRun = () => withStorage((storage) => storage.removeItem(SLOT));
