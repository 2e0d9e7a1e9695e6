import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { z } from "zod";
import { serial } from "../../system/serial.ts";

const painted = z.tuple([z.instanceof(Uint8Array)]);
const serially = serial();
/** Pictures are drawn in a thread, started on first use, since up to 200 ms each would delay acknowledgements. */
let painter: Worker | undefined;
/** The last picture is cached, since everyone gets the same one until the GPUs change hands. */
let last: { svg: string; png: Buffer } | undefined;

export function toPng(svg: string): Promise<Buffer> {
  return serially(async () => {
    if (last?.svg !== svg) last = { svg, png: await paint(svg) };
    return last.png;
  });
}

async function paint(svg: string): Promise<Buffer> {
  const worker = (painter ??= new Worker(new URL("painter.js", import.meta.url), {
    execArgv: [],
  }).on("error", () => (painter = undefined)));
  worker.ref();
  worker.postMessage(svg, []);
  try {
    return Buffer.from(painted.parse(await once(worker, "message"))[0]);
  } finally {
    worker.unref();
  }
}
