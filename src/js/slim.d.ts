export * from "./api.js";

/** Where `doorwright/doorwright.wasm` is served, or the file itself: fetched, read or compiled. */
export type WasmSource = string | URL | Response | Promise<Response> | BufferSource | WebAssembly.Module;

/** Loads the wasm, which everything else here needs. A second call does nothing, unless the first one failed. */
export default function init(source: WasmSource): Promise<void>;
