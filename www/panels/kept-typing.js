// Typing that could not be applied is kept for the tab, so that a reload does not lose it.

/** @typedef {[base: string, typed: string]} Typing `base` is the draft's text that it started from. */

const KEY = "doorwright.typing";

/** @param {() => Typing | null} pending */
export function keepTyping(pending) {
  /** Says whether the page can be left with no typing lost. */
  function keep() {
    const typing = pending();
    try {
      if (typing) sessionStorage.setItem(KEY, JSON.stringify(typing));
      else sessionStorage.removeItem(KEY);
      return true;
    } catch {
      return !typing;
    }
  }
  addEventListener("pagehide", keep);
  addEventListener("beforeunload", (event) => keep() || event.preventDefault());
}

/** @returns {Typing | undefined} */
export function keptTyping() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null")?.map(String);
  } catch {
    // The storage is blocked, so the browser asked before it left.
    return undefined;
  }
}
