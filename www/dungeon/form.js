// Builds the dungeon view's forms from lists of fields, each of which edits one place in the config.
import { create, find } from "../dom/index.js";
import { namesIn } from "../draft/config.js";
import { setField } from "../edits/config.js";
import { idsIn, mountFields, requiresIn } from "../panels/fields.js";

/** @import { ConfigDraft } from "../draft/config.js" */
/** @import { Field } from "../panels/fields.js" */
/** @import { DungeonStore } from "../store/dungeon.js" */
/** @typedef {(string | number)[]} Path To the object that a form shows. */

/**
 * Between an input and a value. An empty input removes the field, which then takes the library's default.
 * @typedef {object} Control
 * @property {() => HTMLElement} create
 * @property {(value: any) => string | boolean} show
 * @property {(input: HTMLInputElement) => unknown} parse
 */

/**
 * @typedef {object} FormField
 * @property {string} name The config's name for it.
 * @property {string} label
 * @property {Control} control
 * @property {string} [title]
 * @property {Field<Path, ConfigDraft, DungeonStore>["read"]} [read] For one that is not simply the field of its name.
 * @property {Field<Path, ConfigDraft, DungeonStore>["write"]} [write]
 * @property {(store: DungeonStore, typed: string) => void} [onApplied]
 */

/** @param {{ type?: string, placeholder?: string, inputMode?: string }} properties */
const input = (properties) => () =>
  create("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false, ...properties });

/** @type {(placeholder?: string) => Control} What is no number is written as text, for the library to judge. */
export const number = (placeholder = "") => ({
  create: input({ placeholder, inputMode: "decimal" }),
  show: (value) => namesIn(value).join(", "),
  parse: ({ value }) =>
    value.trim() === "" ? undefined : Number.isFinite(Number(value)) ? Number(value) : value.trim(),
});

/** @type {(placeholder?: string) => Control} */
export const text = (placeholder) => ({
  ...number(),
  create: input({ placeholder: placeholder ?? "" }),
  parse: ({ value }) => value.trim() || undefined,
});

/** @type {(placeholder: string) => Control} */
export const names = (placeholder) => ({
  ...text(placeholder),
  parse: ({ value }) => (idsIn(value).length > 0 ? idsIn(value) : undefined),
});

/** @type {(placeholder: string) => Control} A single name is not put in a list. */
export const nameOrNames = (placeholder) => ({ ...text(placeholder), parse: ({ value }) => requiresIn(value) });

/** @type {Control} */
export const flag = {
  create: input({ type: "checkbox" }),
  show: (value) => value === true,
  parse: ({ checked }) => checked || undefined,
};

/** @type {(labels: Record<string, string>) => Control} */
export const choice = (labels) => ({
  create() {
    const select = create("select", {});
    for (const [value, label] of Object.entries(labels)) select.add(new Option(label, value));
    return select;
  },
  show: (value) => namesIn(value).join().toLowerCase(),
  parse: ({ value }) => value || undefined,
});

/** @type {(draft: ConfigDraft, path: Path) => any} */
export const valueAt = ({ config }, path) => path.reduce((value, step) => value?.[step], config);

/**
 * Fills the element `id`, and returns the function that shows an object in it. An input's id is `ID-NAME`.
 * @type {(store: DungeonStore, id: string, fields: FormField[]) => (path: Path) => void}
 */
export function mountForm(store, id, fields) {
  const form = find(`#${id}`, HTMLElement);
  /** @type {Record<string, Field<Path, ConfigDraft, DungeonStore>>} */
  const bound = {};
  for (const { name, label, control, title = "", read, write, onApplied } of fields) {
    const element = Object.assign(control.create(), { id: `${id}-${name}`, name });
    form.append(
      create("label", { title, className: element.getAttribute("type") ?? "" }, create("span", {}, label), element),
    );
    bound[`#${element.id}`] = {
      read: read ?? ((path, draft) => control.show(valueAt(draft, [...path, name]))),
      write: write ?? ((draft, path, input) => setField(draft, [...path, name], control.parse(input))),
      onApplied,
    };
  }
  return mountFields(store, bound, (a, b) => String(a) === String(b));
}
