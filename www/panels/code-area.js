// A textarea with line numbers and one marked line. Only the numbers in view are written, so length costs nothing.
import { find } from "../dom/index.js";

/** As in json.css. */
const LINE_HEIGHT = 18;
/** Near enough, for any monospaced font of that size. */
const COLUMN_WIDTH = 7.2;

export class CodeArea {
  input = find("#json-text", HTMLTextAreaElement);
  #numbers = find("#json-lines", HTMLElement);
  #band = find("#json-mark", HTMLElement);
  #lineCount = 1;
  /** @type {number | undefined} */
  #marked;

  constructor() {
    this.input.addEventListener("scroll", () => this.#draw());
    this.input.addEventListener("input", () => this.#count());
    new ResizeObserver(() => this.#draw()).observe(this.input);
  }

  get text() {
    return this.input.value;
  }

  set text(text) {
    const { scrollTop, scrollLeft, selectionStart } = this.input;
    this.input.value = text;
    this.input.setSelectionRange(selectionStart, selectionStart);
    this.input.scrollTo(scrollLeft, scrollTop);
    this.#count();
  }

  /** @param {number | undefined} line */
  mark(line) {
    this.#marked = line;
    this.#draw();
  }

  /** @param {number} line */
  scrollTo(line, column = 1) {
    const { clientWidth, clientHeight } = this.input;
    this.input.scrollTo(column * COLUMN_WIDTH - clientWidth / 2, (line - 1) * LINE_HEIGHT - clientHeight / 3);
  }

  /**
   * Puts the caret at a place, and brings it into view.
   * @param {{ line?: number, column?: number }} place
   */
  goTo({ line = 1, column = 1 }) {
    const lines = this.text.split("\n", line);
    const start = lines.join("\n").length - [...(lines.at(-1) ?? "")].slice(column - 1).join("").length;
    this.input.setSelectionRange(start, start);
    this.input.focus();
    this.scrollTo(line, column);
  }

  #count() {
    this.#lineCount = this.text.split("\n").length;
    this.#draw();
  }

  #draw() {
    const { scrollTop, clientHeight } = this.input;
    const first = Math.floor(scrollTop / LINE_HEIGHT) + 1;
    const length = Math.min(this.#lineCount - first + 1, Math.ceil(clientHeight / LINE_HEIGHT) + 1);
    /** @param {number} line */
    const offset = (line) => `0 ${(line - 1) * LINE_HEIGHT - scrollTop}px`;
    this.#numbers.textContent = Array.from({ length }, (_, row) => first + row).join("\n");
    this.#numbers.style.translate = offset(first);
    this.#band.hidden = this.#marked === undefined;
    this.#band.style.translate = offset(this.#marked ?? 1);
  }
}
