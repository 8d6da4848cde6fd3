// What a JSON Schema says of one place in a text.
import { getLocation } from "jsonc-parser";

/** @typedef {Record<string, any>} Schema */

/** @type {(schema: Schema, root: Schema) => Schema[]} A schema, and all that it refers to or is a choice of. */
function alternatives(schema, root) {
  const { $ref, allOf = [], anyOf = [], oneOf = [] } = schema;
  const referred = $ref ? [root.definitions[$ref.split("/").at(-1)]] : [];
  return [schema, ...[...referred, ...allOf, ...anyOf, ...oneOf].flatMap((part) => alternatives(part, root))];
}

/** @type {(root: Schema, path: (string | number)[]) => Schema[]} */
function schemasAt(root, path) {
  /** @type {(schema: Schema, step: string | number) => unknown} */
  const inner = ({ items, properties = {}, additionalProperties }, step) =>
    typeof step === "number" ? items : Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
  let schemas = alternatives(root, root);
  for (const step of path) {
    const parts = schemas.map((schema) => inner(schema, step)).filter((part) => part && typeof part === "object");
    schemas = parts.flatMap((part) => alternatives(/** @type {Schema} */ (part), root));
  }
  return schemas;
}

/**
 * The meaning and the choices of the field at `offset`. Between fields, or at one that is not known, it lists them.
 * @type {(root: Schema, text: string, offset: number) => string}
 */
export function helpAt(root, text, offset) {
  const { path } = getLocation(text.replace(/^\uFEFF/, " "), offset);
  while (path.length > 0 && (path.at(-1) === "" || schemasAt(root, path).length === 0)) path.pop();
  // An item of a list is explained by the list, unless it has fields.
  const fields = [...new Set(schemasAt(root, path).flatMap(({ properties = {} }) => Object.keys(properties)))];
  while (fields.length === 0 && typeof path.at(-1) === "number") path.pop();
  const schemas = schemasAt(root, path);
  const values = schemas.flatMap((schema) => schema.enum ?? schema.const ?? []).map((value) => JSON.stringify(value));
  const parts = [
    path.length > 0 && `${path.join(" › ")}:`,
    schemas.find((schema) => schema.description && !("const" in schema))?.description.replace(/\s+/g, " "),
    values.length > 0 && `It may be ${[...new Set(values)].join(", ")}.`,
    fields.length > 0 && `Fields: ${fields.join(", ")}.`,
  ];
  return parts.filter(Boolean).join(" ");
}
