import { readFile } from "node:fs/promises";

const packaged = (path: string): Promise<Buffer> => readFile(new URL(import.meta.resolve(path)));

/** WebAssembly and a packaged font, so that a picture is the same on every machine. Loaded on first use. */
async function load(): Promise<(svg: string) => Buffer> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
  const fontBuffers = [await packaged("@fontsource/jetbrains-mono/files/jetbrains-mono-latin-600-normal.woff2")];
  return (svg) => {
    const drawing = new Resvg(svg, { font: { fontBuffers } });
    const image = drawing.render();
    const png = Buffer.from(image.asPng());
    // WebAssembly's memory is not collected.
    image.free();
    drawing.free();
    return png;
  };
}

let painter: ReturnType<typeof load> | undefined;

/** Everyone who asks who holds the GPUs gets the same picture, until that changes. */
let last: { svg: string; png: Buffer } | undefined;

export async function toPng(svg: string): Promise<Buffer> {
  const paint = await (painter ??= load());
  if (last?.svg !== svg) last = { svg, png: paint(svg) };
  return last.png;
}
