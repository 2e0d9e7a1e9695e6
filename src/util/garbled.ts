/**
 * Tells whether the `values` that were read from a file's `text` may differ from what its author typed. A legacy code
 * page spells ASCII as UTF-8 does, so it is harmless in a comment. UTF-16 without its byte-order mark leaves NULs.
 */
export const isGarbled = (text: string, values: unknown = ""): boolean =>
  text.includes("\0") || (text.includes("\ufffd") && /\P{ASCII}/u.test(JSON.stringify(values)));
