/**
 * The key that was pressed, with a letter in upper case. A keyboard in another script, such as Cyrillic, gives the
 * Latin letter that is in the same place.
 * @type {(event: Pick<KeyboardEvent, "key" | "code">) => string}
 */
export function keyName({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  const isOtherScript = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return isOtherScript && code.startsWith("Key") ? code.slice("Key".length) : key;
}
