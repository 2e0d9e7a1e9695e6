import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { listen } from "../../src/sandbox/net.ts";
import { failedStepOf } from "../../src/runs/failed-step.ts";
import { INSTALLED_ENV } from "../../src/runs/python.ts";
import { entryPointOf, OUTPUT_FOLDER } from "../../src/runs/scripts.ts";
import { sourceOf } from "../../src/runs/source.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { cleanText } from "../../src/util/log-text.ts";
import { attach } from "../support/cuda-image.ts";
import { has } from "../support/needs.ts";
import { notebook, wheel } from "../support/python-files.ts";

const PYTHON = "/usr/bin/python3";
const imports = (modules) => spawnSync(PYTHON, ["-c", `import ${modules}`]).status === 0;
const WHEELS = await Promise.all([wheel("soil", "1.0"), wheel("soil", "2.0"), wheel("crop", "1.0", "soil<2")]);
const MAIN = { "main.py": "import soil; print('with', soil.VERSION)" };

function scratch(files = []) {
  const folder = mkdtempSync(join(tmpdir(), "gpubot-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const { name, data } of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  chmodSync(folder, 0o777);
  return folder;
}

/** Runs a pod's own command here, with the machine's Python and no packages but the wheels above. */
async function run(texts, { env, uid, ...options } = {}) {
  const files = Object.entries(texts).map(([name, text]) => attach(name, text));
  const [cwd, output, home] = [scratch(files), scratch(), scratch()];
  const spec = parseRunSpec({ image: "pytorch", ...options });
  const [program, ...args] = entryPointOf({ ...spec, source: sourceOf("code.zip", files, spec) }, {}).map((word) =>
    word.replaceAll(INSTALLED_ENV, join(home, "env")).replaceAll(OUTPUT_FOLDER, output),
  );
  const pip = { PIP_CONFIG_FILE: "/dev/null", PIP_NO_INDEX: "1", PIP_FIND_LINKS: scratch(WHEELS) };
  const child = spawn(program, args, {
    cwd,
    uid,
    env: { PATH: "/usr/bin:/bin", HOME: home, TMPDIR: home, ...pip, ...env },
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  const [code] = await once(child, "close");
  return { code, log: cleanText(log), failed: failedStepOf({ spec }, undefined, log), output };
}

/** Makes an image's own environment, which has version 1.0 of a package and borrows the machine's pip. */
function environment({ withPip = true } = {}) {
  const folder = scratch();
  spawnSync(PYTHON, ["-m", "venv", "--without-pip", folder]);
  const script = `import os, pip, site; os.symlink(pip.__path__[0], site.getsitepackages(["${folder}"])[0] + "/pip")`;
  const python = join(folder, "bin/python3");
  if (withPip) {
    spawnSync(python, ["-c", `import sys; sys.path.append("/usr/lib/python3/dist-packages"); ${script}`]);
    spawnSync(python, ["-m", "pip", "install", "--no-index", join(scratch(WHEELS), WHEELS[0].name)]);
  }
  return { PATH: `${folder}/bin:/usr/bin:/bin` };
}

describe.runIf(has(imports("pip"), "Debian's python3-pip"))("the install", () => {
  test("takes a list that PowerShell wrote, and puts its programs on the PATH", async () => {
    const list = Buffer.from("\ufeff# año\r\nsoil==1.0\r\n", "utf16le");
    const { log } = await run({ "requirements.txt": list }, { command: "soil" });
    expect(log).toBe("gpubot: installing requirements.txt\nSuccessfully installed soil-1.0\nsoil 1.0\n");
  });

  test.runIf(process.getuid() === 0)(
    "needs neither root nor a home, and keeps what a read-only environment has",
    async () => {
      const files = { ...MAIN, "requirements.txt": "soil\ncrop" };
      const homeless = await run(files, { uid: 4321, env: { HOME: "/" } });
      expect(homeless.log).toMatch(/installed crop-1.0 soil-1.0\nwith soil 1.0\n$/);
      const env = environment();
      expect((await run(files, { uid: 4321, env })).log).toMatch(/installed crop-1.0\nwith soil 1.0\n$/);
      expect((await run({ ...MAIN, "requirements.txt": "soil>1" }, { uid: 4321, env })).log).toMatch(
        /with soil 2.0\n$/,
      );
    },
  );

  test("takes an application's dependencies from pyproject.toml, and builds a package", async () => {
    const project = '[project]\nname = "farm"\nversion = "1"\ndependencies = ["soil<2"]\n';
    expect((await run({ ...MAIN, "pyproject.toml": project })).log).toMatch(/with soil 1.0\n$/);
    const files = { "pyproject.toml": project, "src/farm.py": MAIN["main.py"] };
    // This value turns the isolation off, so the build uses the machine's setuptools.
    const built = await run(files, { command: "python3 -m farm", env: { PIP_NO_BUILD_ISOLATION: "0" } });
    expect(built.log).toMatch(/with soil 1.0\n$/);
  });

  test("leaves alone a pyproject.toml that only configures tools, and an image without pip", async () => {
    const main = { "main.py": "print('ran')" };
    expect((await run({ ...main, "pyproject.toml": "[tool.ruff]\nline-length = 100" })).log).toBe("ran\n");
    const bare = await run({ ...main, "requirements.txt": "absent" }, { env: environment({ withPip: false }) });
    expect(bare.log).toBe("gpubot: this image has no pip, so nothing is installed\nran\n");
  });

  test.each([
    ["soyl>=1", { cause: "no-package", requirement: "soyl>=1" }],
    ["crop\nsoil==2.0", { cause: "conflict" }],
    ["soil=1.0=py311_0", { cause: "bad-line" }],
    ["soil @ file:///croot/soil_1700000000/work", { cause: "bad-line" }],
  ])("names why %j fails, and does not start the program", async (list, expected) => {
    const { failed, log } = await run({ "main.py": "print('ran' * 2)", "requirements.txt": list });
    expect(failed).toMatchObject({ step: "install", ...expected });
    expect(log).not.toContain("ranran");
  });

  test("comes only after a repository is found to have something to start", async () => {
    const options = { repo: "https://git.example/lab/code" };
    const files = { "requirements.txt": "soil", "a.py": "", "train.py": MAIN["main.py"] };
    expect((await run(files, options)).log).toMatch(/with soil 2.0\n$/);
    const { failed, log } = await run({ "requirements.txt": "soil" }, options);
    expect([failed, log]).toEqual([{ step: "start" }, "requirements.txt\ngpubot: nothing to start\n"]);
  });

  test("tells an index that is out of reach from a missing package", async () => {
    const index = createServer((request) => request.destroy());
    onTestFinished(() => index.close());
    const env = { PIP_NO_INDEX: "0", PIP_RETRIES: "1", PIP_INDEX_URL: `http://127.0.0.1:${await listen(index)}` };
    expect((await run({ ...MAIN, "requirements.txt": "rye" }, { env })).failed).toMatchObject({ cause: "no-index" });
  });
});

describe.runIf(has(imports("ipykernel, nbclient"), "python3-ipykernel and python3-nbclient"))("a notebook", () => {
  const outputsIn = (path) => JSON.parse(readFileSync(path, "utf8")).cells.map(({ outputs }) => outputs);

  test("runs in its own folder, prints its cells' output, and comes back executed", async () => {
    const files = { "lab/mi año.ipynb": `\ufeff${notebook(["!cat data.txt", "6 * 7"])}`, "lab/data.txt": "loss=0.5\n" };
    const { code, log, output } = await run(files);
    expect([code, log]).toEqual([0, "loss=0.5\n42\n"]);
    expect(outputsIn(join(output, "mi año.ipynb"))[1]).toMatchObject([{ data: { "text/plain": ["42"] } }]);
  });

  test("comes back after a cell has failed, without the output of an earlier run", async () => {
    const { code, log, output } = await run({ "a.ipynb": notebook(["print(1)", "1 / 0", "print(3)"]) });
    expect([code, log]).toEqual([1, expect.stringMatching(/^1\n[^]*ZeroDivisionError: division by zero\n$/)]);
    expect(outputsIn(join(output, "a.ipynb"))).toMatchObject([
      [{ text: ["1\n"] }],
      [{ ename: "ZeroDivisionError" }],
      [],
    ]);
  });
});
