import { expect, test } from "vitest";
import { showRepo } from "../../src/domain/repo.ts";
import { limitBreaches } from "../../src/fit/admission.ts";
import { securityBreaches } from "../../src/fit/pod-security.ts";
import { readSource } from "../../src/app/runs/source-files.ts";
import { defaultsFor } from "../../src/runs/defaults.ts";
import { plannedPod } from "../../src/runs/in-cluster.ts";
import { jobManifest } from "../../src/runs/manifest.ts";
import { needsInstall, notebookIn } from "../../src/runs/python.ts";
import { auditedRepo, parseRepo } from "../../src/runs/repo-address.ts";
import { sourceOf } from "../../src/runs/source.ts";
import { parseRunSpec } from "../../src/runs/spec.ts";
import { limitsOf, requestsOf } from "../../src/snapshot/pods.ts";
import { zip } from "../../src/system/zip.ts";
import { cluster, group, limitRange, node, run } from "../support/builders.ts";
import { attach } from "../support/cuda-image.ts";
import { notebook } from "../support/python-files.ts";

const CODE = "https://github.com/lab/code";

test.each([
  [CODE, CODE],
  [`${CODE}/`, CODE],
  [`${CODE}.git@feature/x`, `${CODE}.git@feature/x`],
  [`${CODE}@pkg@1.0`, `${CODE}@pkg@1.0`],
  ["GitHub.com/lab/code@3f2a9c1", `${CODE}@3f2a9c1`],
  ["git@github.com:lab/code.git@v1", `${CODE}.git@v1`],
  ["ssh://git@github.com:22/lab/code", CODE],
  [`git clone ${CODE}.git`, `${CODE}.git`],
  [`git+${CODE}@main`, `${CODE}@main`],
  [`<${CODE}?tab=readme-ov-file#readme>`, CODE],
  [`${CODE}/tree/fix/a%C3%B1o`, `${CODE}@fix/año`],
  [`${CODE}/commit/3f2a9c1`, `${CODE}@3f2a9c1`],
  [`${CODE}/releases/tag/v1.0`, `${CODE}@v1.0`],
  [`${CODE}/pull/12/files`, `${CODE}@refs/pull/12/head`],
  ["https://github.com/lab/tree", "https://github.com/lab/tree"],
  ["https://git.lab/a/b/c/-/tree/dev?ref_type=heads", "https://git.lab/a/b/c@dev"],
  ["https://git.lab/a/b/-/merge_requests/3", "https://git.lab/a/b@refs/merge-requests/3/head"],
  ["http://gitea.tools.svc:3000/a/b/src/branch/dev", "http://gitea.tools.svc:3000/a/b@dev"],
])("%s is read as %s", (typed, shown) => {
  expect(showRepo(parseRepo(typed))).toBe(shown);
  expect(parseRepo(shown)).toEqual(parseRepo(typed));
});

test.each([
  ["lab/code", /whole address/],
  ["https://github.com", /whole address/],
  ["file:///etc/code", /whole address/],
  [`${CODE} main`, /whole address/],
  [`${CODE}#dev`, /whole address/],
  [`${CODE}/blob/main/train.py`, /name the file in command/],
  [`${CODE}/tree/main@dev`, /link to a page/],
  [`${CODE}@`, /cannot be a branch/],
  [`${CODE}@--force`, /cannot be a branch/],
  [`${CODE}@main:other`, /cannot be a branch/],
])("%s is refused with the fix", (typed, fix) => {
  expect(() => parseRepo(typed)).toThrow(fix);
});

test.each([
  "https://ana:hunter2@git.lab/a/b",
  "https://hunter2@git.lab/a/b@main",
  "ana:hunter2@git.lab/a/b",
  "https://ana:hunter2/x@git.lab/a/b",
  "https://git.lab/a/b?private_token=hunter2",
])("the password in %s reaches neither the answer nor the audit", (typed) => {
  expect(() => parseRepo(typed)).toThrow(/^(?![^]*hunter2)repo /);
  expect(auditedRepo(typed)).toBe("…");
});

test.each([
  ["https://git.lab.example/a/b", true],
  ["http://git.lab.example/a/b", false],
  ["http://10.0.0.5.lab.example/a/b", false],
  ["http://172.32.0.1/a/b", false],
  ["http://10.0.0.5:3000/a/b", true],
  ["http://gitea.tools.svc.cluster.local/a/b", true],
])("the clone of %s gets its host's password: %s", (repo, isGiven) => {
  const aRun = { ...run({ repo }), secrets: { names: [new URL(repo).host] } };
  const pod = jobManifest(aRun, defaultsFor(aRun.spec, group(), cluster(node("a")))).spec.template.spec;
  expect(JSON.stringify(pod.initContainers).includes("git-password")).toBe(isGiven);
  expect(JSON.stringify(pod.containers)).not.toContain("git-password");
});

test("the clone takes nothing more from the quota, and passes a LimitRange and restricted Pod Security", () => {
  const range = limitRange({ min: { cpu: "300m" }, max: { memory: "2Gi" }, default: { "nvidia.com/gpu": "2" } });
  const snapshot = cluster(node("a"), range);
  const [plain, cloning] = [run(), run({ repo: CODE })].map((one) =>
    plannedPod(one, { ...defaultsFor(one.spec, group(), snapshot), restricted: true }, snapshot),
  );
  expect([requestsOf(cloning), limitsOf(cloning)]).toEqual([requestsOf(plain), limitsOf(plain)]);
  expect([...limitBreaches(cloning, snapshot), ...securityBreaches(cloning, snapshot)]).toEqual([]);
});

function specWith(texts, options) {
  const spec = parseRunSpec({ image: "pytorch", ...options });
  const files = Object.entries(texts).map(([name, text]) => attach(name, text));
  return { ...spec, source: sourceOf("code.zip", files, spec) };
}

const LISTED = { "main.py": "x", "requirements.txt": "soil" };

test.each([
  [LISTED, {}, true],
  [{ "main.py": "x", "docs/requirements.txt": "soil" }, {}, false],
  [LISTED, { command: "pip install soil && python main.py" }, false],
  [{ ...LISTED, "run.sh": "python -m pip -q install -r requirements.txt" }, {}, false],
  [{ "a.txt": "x" }, { repo: CODE }, true],
  [{ "a.txt": "x" }, { repo: CODE, command: "pip install wandb && python ./train.py -r 3" }, true],
  [{ "a.txt": "x" }, { repo: CODE, command: "pip install -e '.[train]' && train" }, false],
  [{ "a.txt": "x" }, { repo: CODE, command: "pip install -r gpu.txt; python train.py" }, false],
  [{ "a.txt": "x" }, { repo: CODE, command: "uv run train.py" }, false],
])("for %o with %o, the bot installs: %s", (texts, options, expected) => {
  expect(needsInstall(specWith(texts, options))).toBe(expected);
});

test.each([
  [{ "a.ipynb": notebook(["1"]) }, "./a.ipynb"],
  [{ "a.ipynb": notebook(["import os\nfrom lib.tools import f"]), "lib/tools.py": "x" }, "./a.ipynb"],
  [{ "a.ipynb": notebook(["1"]), "train.py": "x" }, "./train.py"],
])("of %o, %s is started", (texts, path) => {
  expect(specWith(texts).source.start.at(-1)).toBe(path);
});

test("a command names a notebook only if nothing else would run it", () => {
  const lines = ["a.ipynb", "python a.ipynb", "papermill a.ipynb b.ipynb", "jupyter execute a.ipynb"];
  expect(lines.map((line) => notebookIn(line.split(" ")))).toEqual(["a.ipynb", "a.ipynb", undefined, undefined]);
});

test("a notebook keeps its outputs unless they make it too large, also in a zip", async () => {
  const read = (name, data) => readSource({ name, size: data.length, maxSize: 1e7, read: async () => data });
  const [small, large] = [9, 3e6].map((size) => Buffer.from(notebook(["1"], "x".repeat(size))));
  expect((await read("a.ipynb", small))[0].data).toEqual(small);
  for (const [{ data }] of [await read("a.ipynb", large), await read("a.zip", await zip([attach("a.ipynb", large)]))])
    expect(JSON.parse(String(data)).cells).toMatchObject([{ source: "1", outputs: [] }]);
  await expect(read("a.ipynb", Buffer.from(notebook(["x".repeat(2e6)])))).rejects.toThrow(/1 MB/);
});
