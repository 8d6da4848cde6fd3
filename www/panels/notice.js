// Says why a file could not be opened.
import { find } from "../dom.js";

/** @import { InputError } from "../../src/js/index.js" */
/** @import { Store } from "../store.js" */

/** @type {(store: Store) => void} */
export function mountNotice(store) {
  const notice = find("#notice", HTMLElement);
  const title = find("#notice-title", HTMLElement);
  const details = find("#notice-details", HTMLElement);

  find("#notice-close", HTMLButtonElement).addEventListener("click", () => store.update({ failure: null }));

  store.watch(["failure"], ({ failure }) => {
    notice.hidden = !failure;
    if (!failure) return;
    title.textContent = `Could not open ${failure.name}`;
    details.replaceChildren(
      ...reasons(failure.error).map((textContent) => Object.assign(document.createElement("li"), { textContent })),
    );
  });
}

/** @type {(error: unknown) => string[]} */
function reasons(error) {
  if (!(error instanceof Error)) return [String(error)];
  if (!("diagnostics" in error)) return [error.message];
  return /** @type {InputError} */ (error).diagnostics.map(({ message, line, column }) =>
    line ? `Line ${line}, column ${column}: ${message}` : message,
  );
}
