import { isUtf8 } from "node:buffer";

/** Text as editors and shells save it: UTF-8 with or without a BOM, PowerShell's UTF-16, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = isUtf8(bytes) ? "utf-8" : "windows-1252";
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) encoding = "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes).replaceAll(/\r\n?/g, "\n");
}
