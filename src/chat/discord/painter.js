// The thread that turns SVG into PNG. It is plain JavaScript, since stripping types would cost it 20 MB.
import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** @param {string} path */
const packaged = (path) => readFileSync(new URL(import.meta.resolve(path)));

// WebAssembly and a packaged font, so that a picture is the same on every machine.
await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
const fontBuffers = [packaged("@fontsource/jetbrains-mono/files/jetbrains-mono-latin-600-normal.woff2")];

parentPort?.on("message", (/** @type {string} */ svg) => {
  const drawing = new Resvg(svg, { font: { fontBuffers } });
  const image = drawing.render();
  parentPort?.postMessage(image.asPng(), []);
  // WebAssembly's memory is not collected.
  image.free();
  drawing.free();
});
