// Runs the generators off the page's thread.

// The listener is in place before the library has loaded, so that no request is missed.
const library = import("../../src/js/index.js");

addEventListener("message", async ({ data: { text, options, config } }) => {
  try {
    const { generate, generateDungeon } = await library;
    postMessage({
      result: config ? generateDungeon({ ...config, log: "none" }) : generate(text, { ...options, log: "none" }),
    });
  } catch (error) {
    // An Error loses its own fields on the way to the page.
    const { message, diagnostics } = /** @type {import("../../src/js/index.js").InputError} */ (error);
    postMessage({ failure: { message, ...(diagnostics && { diagnostics }) } });
  }
});
