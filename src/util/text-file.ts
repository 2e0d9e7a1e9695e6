import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Reads UTF-8, or UTF-16 by its byte-order mark, with Unix line ends. Any other byte becomes U+FFFD: see `isGarbled`. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes).replaceAll(/\r\n?/g, "\n");
