import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Bytes } from "./tar.ts";

const BATCH_BYTES = 2 ** 18;
const COLLECT_BYTES = 2 ** 22;

/** Joins small chunks, since each costs every later step, and gives other work its turn between the batches. */
export async function* inBatches(bytes: Bytes): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    if ((size += chunk.length) < BATCH_BYTES) continue;
    yield Buffer.concat(chunks.splice(0));
    size = 0;
    await setImmediate();
  }
  if (size > 0) yield Buffer.concat(chunks);
}

setFlagsFromString("--expose-gc");
const collect: NodeJS.GCFunction = runInNewContext("gc");
let uncollected = 0;

/** V8 lets tens of megabytes of used buffers pile up, so this collects the young generation every few megabytes. */
export async function* collecting(bytes: Bytes): AsyncGenerator<Uint8Array> {
  for await (const chunk of bytes) {
    yield chunk;
    if ((uncollected += chunk.length) < COLLECT_BYTES) continue;
    uncollected = 0;
    collect({ type: "minor" });
  }
}
