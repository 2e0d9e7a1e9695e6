import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { memoizeByKey } from "../util/memoize.ts";

const ALGORITHM = "aes-256-gcm";
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

const keyFrom = memoizeByKey((source: string) => Buffer.from(hkdfSync("sha256", source, "", "gpubot secrets", 32)));

/** Encrypts text under a key derived from `source`. It decrypts only with the same `context`, so it cannot be moved. */
export function encrypt(text: string, source: string, context: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(ALGORITHM, keyFrom(source), nonce).setAAD(Buffer.from(context));
  return Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

/** Returns undefined if the source or the context differs, or the text was changed. */
export function decrypt(encrypted: string, source: string, context: string): string | undefined {
  const bytes = Buffer.from(encrypted, "base64");
  try {
    const cipher = createDecipheriv(ALGORITHM, keyFrom(source), bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    cipher.setAAD(Buffer.from(context)).setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]).toString();
  } catch {
    return undefined;
  }
}
