import puppeteer from "puppeteer-core";

/** @import { Browser } from "puppeteer-core" */

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** @type {(name: "Firefox" | "Chromium", env: NodeJS.ProcessEnv) => Promise<Browser>} */
export function launch(name, env) {
  const variable = name === "Firefox" ? "FIREFOX_BIN" : "CHROME_BIN";
  const executablePath = env[variable];
  if (!executablePath) throw new Error(`Set ${variable} to the path of ${name}, or run \`npm test\`.`);
  return name === "Firefox"
    ? puppeteer.launch({ browser: "firefox", executablePath })
    : puppeteer.launch({ browser: "chrome", executablePath, args: CHROMIUM_FLAGS });
}
