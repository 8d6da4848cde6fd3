/** @import { Diagnostic } from "../api.js" */

/**
 * The kind of Error that the wasm throws, for input that is read in JavaScript.
 * @param {string} message
 * @param {Diagnostic["code"]} [code]
 */
export function refusal(message, code = "invalid-input") {
  return Object.assign(new Error(message), { diagnostics: [{ code, severity: "error", message, rooms: [] }] });
}
