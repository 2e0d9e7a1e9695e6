import { readFileSync } from "node:fs";
import { serial } from "../system/serial.ts";
import { offloaded } from "../system/thread.ts";

const packaged = (path: string): Buffer => readFileSync(new URL(import.meta.resolve(path)));
let font: Buffer | undefined;

/** It uses WebAssembly and a packaged font, so that a picture is the same on every machine. */
async function paint(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  if (!font) await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
  font ??= packaged("@fontsource/jetbrains-mono/files/jetbrains-mono-latin-600-normal.woff2");
  const drawing = new Resvg(svg, { font: { fontBuffers: [font] } });
  const image = drawing.render();
  const png = image.asPng();
  // WebAssembly's memory is not collected.
  image.free();
  drawing.free();
  return png;
}

const paintOnThread = offloaded(import.meta.url, paint);
const serially = serial();
/** The last picture is cached, since everyone gets the same one until the GPUs change hands. */
let last: { svg: string; png: Buffer } | undefined;

export function toPng(svg: string): Promise<Buffer> {
  return serially(async () => {
    if (last?.svg !== svg) last = { svg, png: Buffer.from(await paintOnThread(svg)) };
    return last.png;
  });
}
