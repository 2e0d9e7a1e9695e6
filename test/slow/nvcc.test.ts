import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { entryPointOf, NOT_COMPILED } from "../../src/runs/scripts.ts";
import { asUnixText, sourceOf } from "../../src/runs/source.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { attach, nvidiaSmi } from "../support/cuda-image.ts";
import { has } from "../support/needs.ts";

const PROGRAM = '\ufeff#include <cstdio>\r\n__global__ void add() {}\r\nint main() { puts("año"); }\r\n';

/** Runs a pod's own command here, with the real compiler and a stand-in for the GPU's capability. */
function compileAndRun(texts, capability) {
  const cwd = mkdtempSync(join(tmpdir(), "gpubot-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const files = Object.entries(texts).map(([name, text]) => asUnixText(attach(name, text)));
  for (const { name, data } of [...files, attach("nvidia-smi", nvidiaSmi(capability))])
    writeFileSync(join(cwd, name), data, { mode: 0o755 });
  const spec = parseRunSpec({ image: "cuda" });
  const [program, ...args] = entryPointOf({ ...spec, source: sourceOf("file", files, spec) }, {});
  const { stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    env: { PATH: cwd + delimiter + process.env.PATH },
  });
  return { log: stdout + stderr, built: () => readFileSync(join(cwd, "a.out"), "latin1") };
}

// conda-forge's cuda-nvcc will do.
describe.runIf(has(spawnSync("nvcc", ["--version"]).status === 0, "nvcc on PATH"))("with the nvcc on PATH", () => {
  test("a file from Windows is compiled for the node's GPU, and run", () => {
    const { log, built } = compileAndRun({ "año (1).cu": PROGRAM }, "8.6");
    expect(log).toBe("año\n");
    expect(built()).toContain("-arch sm_86");
  });

  test("several files are linked, also for a GPU that is newer than the compiler", () => {
    const texts = {
      "my app.cpp": "void launch();\nint main() { launch(); }",
      "k.cu": PROGRAM.replace("int main", "void launch"),
    };
    expect(compileAndRun(texts, "99.0").log).toBe("año\n");
  });

  test("an error names the file and line", () => {
    const { log } = compileAndRun({ "add.cu": "int main() {\n  missing();\n}" }, "8.6");
    expect(log).toMatch(new RegExp(`^add.cu\\(2\\): error: identifier "missing"[^]*${NOT_COMPILED}\n$`));
  });
});
