// The entry that leaves the wasm out of the bundle. The caller says where it is.

import load from "../../pkg/doorwright.js";
import * as api from "./api.js";

export * from "./api.js";

let loaded = false;

/** @param {import("./slim.js").WasmSource} source */
export default async function init(source) {
  if (!source) throw new TypeError('init() needs the URL or the bytes of "doorwright/doorwright.wasm".');
  await load({ module_or_path: source });
  loaded = true;
}

function requireLoaded() {
  if (!loaded) throw new Error('The wasm is not loaded yet. With "doorwright/slim", call `await init(url)` first.');
}

/**
 * Before `init`, the generated bindings would fail with "Cannot read properties of undefined".
 * @template {(...args: never[]) => unknown} F
 * @param {F} call
 */
function guarded(call) {
  return /** @type {F} */ (
    (...args) => {
      requireLoaded();
      return call(...args);
    }
  );
}

export const checkTemplate = guarded(api.checkTemplate);
export const generate = guarded(api.generate);
export const generateDungeon = guarded(api.generateDungeon);
export const generateFloors = guarded(api.generateFloors);
export const placeDoors = guarded(api.placeDoors);
export const playthrough = guarded(api.playthrough);
export const roomTypeFromTiled = guarded(api.roomTypeFromTiled);
export const templateFromTiled = guarded(api.templateFromTiled);
export const templatesFromLdtk = guarded(api.templatesFromLdtk);
export const toLdtk = guarded(api.toLdtk);
export const toTiled = guarded(api.toTiled);
export const toTileMap = guarded(api.toTileMap);
export const validate = guarded(api.validate);
export const verifyDoorAlignment = guarded(api.verifyDoorAlignment);

// A proxy, because a subclass would break `instanceof` for a restored system.
export const DoorSystem = new Proxy(api.DoorSystem, {
  construct(...args) {
    requireLoaded();
    return Reflect.construct(...args);
  },
  get: (target, key) => (key === "restore" ? guarded(target.restore) : Reflect.get(target, key)),
});
