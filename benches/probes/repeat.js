// Prints how many bytes the wasm memory gains over many calls, once it has seen each input.

import { readJob, wasmBytes } from "./job.js";

const { run, inputs, calls } = readJob();
for (const input of inputs) run(input);
const before = wasmBytes();
for (let call = 0; call < calls; call++) run(inputs[call % inputs.length]);
console.log(JSON.stringify(wasmBytes() - before));
