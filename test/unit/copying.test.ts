import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { withholding } from "../../src/app/files/withhold.ts";
import { attachmentFor } from "../../src/client/files/attachment.ts";
import { Skipped } from "../../src/client/files/local.ts";
import { Part } from "../../src/client/files/part.ts";
import { copyOf } from "../../src/client/files/places.ts";
import { projectIn } from "../../src/client/files/project.ts";
import { LOST_SECRET } from "../../src/domain/env.ts";
import { staleUploads } from "../../src/runs/stale-uploads.ts";
import { packed, roomFor, unpacked } from "../../src/system/tar.ts";
import { DAY, HOUR } from "../../src/util/duration.ts";
import { scratchFolder } from "../support/cli.ts";
import { filesIn, treeOf } from "../support/tree.ts";

const file = (name, text = "x") => ({ name, type: "file", size: text.length, data: [Buffer.from(text)] });
const refusal = (key) => ({ reasons: [expect.objectContaining({ key })] });

test.each([
  ["a.pt", ":/data/x", { isUpload: true, local: "a.pt", remote: { path: "/data/x" } }],
  ["/data/mine", ":", { isUpload: true, local: "/data/mine", remote: { path: "" } }],
  ["/data/x", ".", { isUpload: false, local: ".", remote: { path: "/data/x" } }],
  ["C:\\a.pt", ":x", { isUpload: true, local: "C:\\a.pt", remote: { path: "x" } }],
  ["run-abc123:m.pt", "./a:b", { isUpload: false, local: "./a:b", remote: { run: "run-abc123", path: "m.pt" } }],
  ["a.pt", "run-abc123:/data/x", { isUpload: true, local: "a.pt", remote: { path: "/data/x" } }],
])("gpu cp %s %s", (from, to, copy) => expect(copyOf(from, to)).toEqual(copy));

test.each([
  ["a", "b"],
  [":a", ":b"],
  ["/data/a", "/data/b"],
  ["a", "run-abc123:"],
  ["-", ":a"],
])("gpu cp %s %s is refused", (from, to) => expect(() => copyOf(from, to)).toThrow("failed"));

test("an archive is never larger than the room that was announced for it", async () => {
  const names = fc.array(fc.string({ unit: "grapheme", minLength: 1, maxLength: 400, size: "max" }), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(names, async (all) => {
      const entries = all.flatMap((name) => [file(`f${name}`), { name: `l${name}`, type: "symlink", linkname: name }]);
      expect((await buffer(packed(entries))).length).toBeLessThanOrEqual(roomFor(entries));
    }),
  );
});

async function received(target, entries) {
  const part = new Part(target, new Skipped());
  try {
    for await (const entry of unpacked(packed(entries))) await part.add(entry);
    part.moveIntoPlace();
  } finally {
    part.remove();
  }
}
const FOLDER = { name: "./", type: "directory" };

test("nothing in an archive reaches outside the target", async () => {
  const root = treeOf({ "outside/key": "mine" });
  const link = (name, linkname, type = "symlink") => ({ name, type, linkname });
  await received(join(root, "copy"), [
    FOLDER,
    file("../outside/key"),
    file(join(root, "outside", "key")),
    link("up", "../outside"),
    file("up/key"),
    link("here", "."),
    link("round", "here/../outside"),
    link("hard", "../../outside/key", "link"),
    link("same", "./up/key", "link"),
  ]);
  expect(filesIn(root)).toEqual({ "outside/key": "mine", "copy/up/key": "x", "copy/same": "x" });
  expect(readdirSync(join(root, "copy")).toSorted()).toEqual(["here", "same", "up"]);

  symlinkSync(join(root, "outside"), join(root, "copy", "own"));
  await expect(received(join(root, "copy"), [FOLDER, file("a"), file("own/key")])).rejects.toMatchObject(
    refusal("copy.clash"),
  );
  await received(join(root, "one"), [file("../outside/key", "far")]);
  expect(filesIn(root)).toEqual({ "outside/key": "mine", "copy/up/key": "x", "copy/same": "x", one: "far" });
});

test("a download removes what a killed one left, and not what a live one has", async () => {
  const dead = Number(execFileSync("sh", ["-c", "printf $$"]));
  const [left, live] = [dead, process.pid].map((pid) => `.gpubot-part-${hostname()}-${pid}-abcdef/copy`);
  const root = treeOf({ [left]: "half", [live]: "half" });
  await received(join(root, "a"), [file("a")]);
  expect(filesIn(root)).toEqual({ a: "x", [live]: "half" });
});

const SECRET = { name: "KEY", value: "correct-horse-battery-staple", isSecret: true };
const inBase64 = (text) => Buffer.from(text).toString("base64").replaceAll(/.{76}/g, "$&\n");

test.each([
  ["binary", `\0${"a".repeat(900)}${SECRET.value}${"b".repeat(900)}`, [SECRET], true],
  ["wrapped base64", inBase64(`${"a".repeat(560)}${SECRET.value}${"b".repeat(900)}`), [SECRET], true],
  ["a lost secret", "anything", [LOST_SECRET], true],
  ["a near miss", `${"a".repeat(900)}correct-horse-battery`, [SECRET], false],
  ["a short password by chance in a checkpoint", "\0abcd", [{ name: "PASSWORD", value: "abcd" }], false],
])("withholding, wherever the stream is cut: %s", async (_, text, env, isWithheld) => {
  for (let cut = 1; cut < text.length; cut += 7) {
    const data = [text.slice(0, cut), text.slice(cut)].map((part) => Buffer.from(part));
    const archive = String(await buffer(packed(withholding({ ...file("f", text), data }, env))));
    expect([archive.includes("GPUBOT.withheld"), archive.includes(text)]).toEqual([isWithheld, !isWithheld]);
    expect(isWithheld && archive.includes("corr")).toBe(false);
  }
});

const PROJECT = {
  ".gitignore": "*.pt\nout/\n",
  "train.py": "",
  "run.sh": "",
  "old.pt": "",
  "out/log": "",
  "lib/.gitignore": "!keep.pt",
  "lib/keep.pt": "",
  ".env": "KEY=1",
  ".env.example": "",
};
const SENT = [".env.example", ".gitignore", "lib/.gitignore", "lib/keep.pt", "main.py", "run.sh", "train.py"];

function projectOf(files) {
  const folder = treeOf(files);
  vi.stubEnv("HOME", scratchFolder());
  vi.stubEnv("GIT_CEILING_DIRECTORIES", join(folder, ".."));
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}

test.each([false, true])(
  "a folder is sent less what is ignored, secret or elsewhere (repository: %s)",
  (isRepository) => {
    const folder = projectOf({ ...PROJECT, "gone.py": "" });
    if (isRepository)
      execFileSync("sh", ["-c", "git init -q && git add . && git add -f old.pt && git init -q lib"], { cwd: folder });
    rmSync(join(folder, "gone.py"));
    for (const [link, target] of [
      ["main.py", "train.py"],
      ["settings", ".env"],
      ["up", ".."],
    ])
      symlinkSync(target, join(folder, link));
    const files = projectIn(folder, new Skipped());
    expect(files.map(({ name }) => name)).toEqual([...SENT, ...(isRepository ? ["old.pt"] : [])].toSorted());
    expect(files.filter(({ isExecutable }) => isExecutable).map(({ name }) => name)).toEqual(["run.sh"]);
  },
);

test("a kubeconfig and a home folder are refused before anything is sent", async () => {
  const folder = projectOf({ "project/cluster.yaml": "kind: Config\nusers: []" });
  const send = (path) => attachmentFor(undefined, path, { command: "run" });
  await expect(send(join(folder, "project"))).rejects.toMatchObject(refusal("copy.kubeconfig"));
  mkdirSync(join(folder, ".ssh"));
  vi.stubEnv("HOME", folder);
  await expect(send(folder)).rejects.toMatchObject(refusal("folder.isHome"));
});

test("uploads go when they are old or beyond the budget, unless they are fresh or needed", () => {
  const entries = [
    ["large.tgz", 0, 1.9e9],
    ["within.tgz", 2 * HOUR, 1e6],
    ["fresh.tgz", 0, 1e8],
    ["beyond.tgz", 2 * HOUR, 1],
    [".gpubot-upload-7", 2 * HOUR, 1],
    [".gpubot-upload-8", 2 * DAY, 1],
    ["needed.tgz", 40 * DAY, 1],
  ].map(([name, age, size]) => ({ name, size, changedAt: -Number(age) }));
  expect(staleUploads(entries, ["needed"], 0, 30 * DAY)).toEqual(["beyond.tgz", ".gpubot-upload-8"]);
  expect(staleUploads(entries.slice(-1), [], 0, 30 * DAY)).toEqual(["needed.tgz"]);
});
