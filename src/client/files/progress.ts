import { showBytes } from "../../snapshot/quantity.ts";
import type { Bytes } from "../../system/tar.ts";
import { SECOND } from "../../util/duration.ts";

const WIDTH = 24;
const CLEAR = "\r\x1b[K";

/** Passes the bytes on, and draws a bar if standard error is a terminal. `total` may be rough. */
export async function* withProgress(bytes: Bytes, total: number): AsyncGenerator<Uint8Array> {
  const { stderr, env } = process;
  if (!stderr.isTTY || env["TERM"] === "dumb") return yield* bytes;
  const start = performance.now();
  let [done, drawnAt] = [0, start];
  try {
    for await (const chunk of bytes) {
      yield chunk;
      done += chunk.length;
      if (performance.now() - drawnAt < 100) continue;
      drawnAt = performance.now();
      const part = Math.min(1, done / total);
      const bar = total ? `[${"#".repeat(part * WIDTH).padEnd(WIDTH, "-")}] ${Math.floor(part * 100)}%  ` : "";
      const line = `${bar}${showBytes(done)}  ${showBytes(Math.round((done * SECOND) / (drawnAt - start)))}/s`;
      stderr.write(CLEAR + line.slice(0, (stderr.columns || 80) - 1));
    }
  } finally {
    stderr.write(CLEAR);
  }
}
