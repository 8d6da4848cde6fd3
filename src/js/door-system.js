// Gives a freed door system a clear message. The generated one would say "null pointer passed to rust".

import { DoorSystem } from "../../pkg/doorwright.js";

const { free } = DoorSystem.prototype;
const FREED = Object.create(DoorSystem.prototype);

for (const name of Object.getOwnPropertyNames(DoorSystem.prototype)) {
  if (name === "constructor" || name === "free") continue;
  FREED[name] = () => {
    throw new Error(`${name}() was called on a DoorSystem after free(). Make a new one, or restore a saved one.`);
  };
}

/** @this {DoorSystem} */
function freeOnce() {
  if (Object.getPrototypeOf(this) === FREED) return;
  free.call(this);
  Object.setPrototypeOf(this, FREED);
}

DoorSystem.prototype.free = freeOnce;
if (Symbol.dispose) DoorSystem.prototype[Symbol.dispose] = freeOnce;

export { DoorSystem };
