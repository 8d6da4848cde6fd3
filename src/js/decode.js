// From a file's bytes to a text that can be written back byte for byte.

/** The first two bytes of UTF-16 JSON: a byte order mark or a brace, either way round. */
const UTF_16_STARTS = [0xfffe, 0xfeff, 0x7b00, 0x007b];
const TAB = 9;

/**
 * Keeps a byte order mark. What it throws has a message for the user.
 * @type {(bytes: Uint8Array) => string}
 */
export function decodeExactly(bytes) {
  const notUtf8 = new Error("It is not UTF-8 text. If it is a scenario, convert it to UTF-8 and open it again.");
  if (UTF_16_STARTS.includes((bytes[0] << 8) | bytes[1])) throw notUtf8;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const isBinary = bytes.some((byte) => byte < TAB);
    throw isBinary ? new Error("It is a picture or another binary file. A scenario is JSON text.") : notUtf8;
  }
}
