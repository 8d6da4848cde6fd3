// Runs the generators off the page's thread.

// The listener is in place before the library has loaded, so that no request is missed.
const modules = Promise.all([import("../../src/js/index.js"), import("../draft/carve.js")]);

addEventListener("message", async ({ data: { text, options, order } }) => {
  try {
    const [{ generate }, { carve }] = await modules;
    postMessage({
      result: order ? carve(order) : generate(text, { ...options, log: "none" }),
    });
  } catch (error) {
    // An Error loses its own fields on the way to the page.
    const { message, diagnostics } = /** @type {import("../../src/js/index.js").InputError} */ (error);
    postMessage({ failure: { message, ...(diagnostics && { diagnostics }) } });
  }
});
