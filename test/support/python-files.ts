import { zip } from "../../src/system/zip.ts";

/** Returns a package's wheel as a file. Its module has `VERSION`, which a program of the same name prints. */
export async function wheel(name, version, ...requires) {
  const info = `${name}-${version}.dist-info`;
  const metadata = [`Name: ${name}`, `Version: ${version}`, ...requires.map((one) => `Requires-Dist: ${one}`)];
  const texts = {
    [`${name}.py`]: `VERSION = "${name} ${version}"\ndef main(): print(VERSION)\n`,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\n${metadata.join("\n")}\n`,
    [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    [`${info}/entry_points.txt`]: `[console_scripts]\n${name} = ${name}:main\n`,
    [`${info}/RECORD`]: "",
  };
  const files = Object.entries(texts).map(([path, text]) => ({ name: path, data: Buffer.from(text) }));
  return { name: `${name}-${version}-py3-none-any.whl`, data: await zip(files) };
}

/** Returns a notebook of these code cells, with a kernel that only its author has and the output of an earlier run. */
export function notebook(sources, output = "stale\n") {
  const cells = sources.map((source) => ({
    cell_type: "code",
    metadata: {},
    execution_count: 7,
    source,
    outputs: [{ output_type: "stream", name: "stdout", text: output }],
  }));
  const kernelspec = { name: "conda-env-thesis-py", display_name: "thesis", language: "python" };
  return JSON.stringify({ nbformat: 4, nbformat_minor: 4, metadata: { kernelspec }, cells });
}
