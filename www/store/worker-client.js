// The page's side of the layout worker.
import { givenRoomTypes } from "../draft/given-room-types.js";

/** @import { Carve } from "./dungeon.js" */
/** @import { Generate } from "./index.js" */

/** @type {Worker | undefined} */
let idle;

/** @type {Generate} */
export const generateInWorker = (text, options, signal) =>
  ask({ text, options: { ...options, roomTypes: givenRoomTypes.value } }, signal);

/** @type {Carve} */
export const carveInWorker = (order, signal) => ask({ order }, signal);

/** @type {<T>(request: object, signal: AbortSignal) => Promise<T>} */
function ask(request, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    idle = undefined;
    /** @param {unknown} reason */
    const stop = (reason) => {
      // A search cannot be interrupted, only ended with its thread.
      worker.terminate();
      reject(reason);
    };
    const abort = () => stop(signal.reason);
    signal.addEventListener("abort", abort);
    worker.onerror = () => stop(new Error("The layout worker could not run. Check that the server is still running."));
    worker.onmessage = ({ data: { result, failure } }) => {
      signal.removeEventListener("abort", abort);
      idle?.terminate();
      idle = worker;
      if (result) resolve(result);
      else reject(Object.assign(new Error(failure.message), failure));
    };
    worker.postMessage(request);
  });
}
