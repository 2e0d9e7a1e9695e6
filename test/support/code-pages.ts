import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";

/** Each saves text as "ANSI" does on a Windows of that language. */
export const CODE_PAGES = {
  es: createSinglebyteEncoder("windows-1252"),
  ru: createSinglebyteEncoder("windows-1251"),
  ko: createMultibyteEncoder("euc-kr"),
};
