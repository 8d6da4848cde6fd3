// The other files that a map or a project needs, for whoever goes to get them.

/** @import { Diagnostic } from "../api.js" */

/** @type {(diagnostics: Diagnostic[]) => string[]} The paths, from the map, of those that a reader says it lacks. */
export const missingFiles = (diagnostics) =>
  diagnostics
    .filter(({ code }) => code === "missing-file")
    .map(({ path = "" }) => path.slice("/files/".length).replaceAll("~1", "/").replaceAll("~0", "~"));
