import js from "@eslint/js";
import globals from "globals";

const NODE_FILES = ["benches/**", "scripts/**", "tests/**", "src/js/cli/**", "src/js/node.js", "src/js/server.js"];
// Browser tests and the screenshot script hand functions to a page.
const BROWSER_FILES = ["www/**", "examples/phaser/**", "tests/browser/**", "scripts/screenshot.js"];

export default [
  { ignores: ["pkg/", "site/", "target/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals["shared-node-browser"] },
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  { files: NODE_FILES, languageOptions: { globals: globals.nodeBuiltin } },
  { files: BROWSER_FILES, languageOptions: { globals: globals.browser } },
];
