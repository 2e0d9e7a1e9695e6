import { execFile, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { failedStepOf } from "../../src/runs/failed-step.ts";
import { parseRepo } from "../../src/runs/repo-address.ts";
import { cloneCommand } from "../../src/runs/repo.ts";
import { GitServer } from "../support/git-server.ts";
import { has } from "../support/needs.ts";

const LOGIN = "ana:p@ss 'w:$rd\\n";
const [server, other] = [new GitServer(LOGIN), new GitServer(LOGIN)];
const commits = {};

beforeAll(async () => {
  await Promise.all([server.start(), other.start()]);
  commits.first = server.commit("lab/code", { "a.txt": "first" });
  server.git("lab/code", "tag", "-am", "Release", "v1.0");
  commits.middle = server.commit("lab/code", { "a.txt": "middle" });
  server.git("lab/code", "checkout", "-qb", "fix/año");
  commits.branch = server.commit("lab/code", { "a.txt": "branch" });
  server.git("lab/code", "checkout", "-q", "main");
  commits.last = server.commit("lab/code", { "a.txt": "last" });
  commits.private = server.commit("lab/private", { "a.txt": "private" });
  commits.elsewhere = other.commit("lab/private", { "a.txt": "elsewhere" });
});
afterAll(() => [server, other].forEach((one) => one.stop()));

/** Runs the init container's own command here. */
async function clone(address, GIT_LOGIN, limits) {
  const folder = mkdtempSync(join(tmpdir(), "gpubot-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [cwd, report] = [join(folder, "work"), join(folder, "report")];
  mkdirSync(cwd);
  const repo = parseRepo(address.startsWith("/") ? server.origin + address : address);
  const [program, ...args] = cloneCommand(
    repo,
    report,
    limits && { answer: 60, pause: 60, download: 60, tries: 1, ...limits },
  );
  const env = { PATH: process.env.PATH, TMPDIR: folder, GIT_CONFIG_NOSYSTEM: "1", GIT_LOGIN };
  const log = await new Promise((resolve) =>
    execFile(program, args, { cwd, env }, (_, out, err) => resolve(out + err)),
  );
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  if (existsSync(report)) return { commit: readFileSync(report, "utf8").trim(), read, log };
  const pod = { status: { initContainerStatuses: [{ name: "clone", state: { terminated: { reason: "Error" } } }] } };
  return { cause: failedStepOf({ spec: { repo } }, pod, log).cause, log };
}

function withSubmodule(name, url, commit) {
  server.commit(name, { "a.txt": "" });
  server.git(name, "update-index", "--add", "--cacheinfo", `160000,${commit},part`);
  server.commit(name, { ".gitmodules": `[submodule "part"]\npath = part\nurl = ${url}\n` });
  return `/${name}`;
}

test.each([
  ["the default branch", () => "", "last"],
  ["a branch with a slash", () => "@fix/año", "branch"],
  ["a branch's page", () => "/tree/fix/a%C3%B1o", "branch"],
  ["an annotated tag", () => "@v1.0", "first"],
  ["a commit", () => `@${commits.middle}`, "middle"],
  ["a short commit", () => `@${commits.middle.slice(0, 7)}`, "middle"],
])("%s is checked out, and its commit is reported", async (_, ref, name) => {
  const { commit, read } = await clone(`/lab/code${ref()}`);
  expect([commit, read("a.txt")]).toEqual([commits[name], name]);
});

test.each([
  ["/lab/typo", undefined, "denied"],
  ["/lab/private", undefined, "denied"],
  ["/lab/private", "ana:expired", "denied"],
  ["/lab/code@mian", undefined, "no-ref"],
  ["/lab/code@abcdef1", undefined, "no-ref"],
  [`/lab/code@${"a".repeat(40)}`, undefined, "no-ref"],
])("%s with the login %s fails as %s", async (address, login, cause) => {
  expect(await clone(address, login)).toMatchObject({ cause });
});

test("a server that is down, silent or stalls is unreachable, and is not waited for", async () => {
  const down = new GitServer();
  await down.start();
  down.stop();
  server.routes.set("/lab/silent", () => {});
  server.commit("lab/stalls", { "a.txt": "" });
  server.routes.set("/lab/stalls/git-upload-pack", () => {});
  const results = await Promise.all([
    clone(`${down.origin}/lab/code`),
    clone("/lab/silent", undefined, { answer: 1 }),
    clone("/lab/stalls", undefined, { pause: 1 }),
  ]);
  expect(results.map(({ cause }) => cause)).toEqual(["unreachable", "unreachable", "unreachable"]);
});

test("a password opens a private repository and its submodules on that host, and is left nowhere", async () => {
  const address = withSubmodule("lab/private-parent", "git@127.0.0.1:lab/private", commits.private);
  const { read, log } = await clone(address, LOGIN);
  expect(read("part/a.txt")).toBe("private");
  expect(log + read(".git/config") + read(".git/FETCH_HEAD") + read(".git/modules/part/config")).not.toContain("p@ss");
});

test("a later attempt outlasts a short outage", async () => {
  server.routes.set("/lab/code", (_, response) => {
    server.routes.delete("/lab/code");
    response.writeHead(503).end();
  });
  expect(await clone("/lab/code", undefined, { answer: 3, tries: 3 })).toMatchObject({ commit: commits.last });
});

test.runIf(has(spawnSync("git", ["lfs", "version"]).status === 0, "git-lfs"))("large files are fetched", async () => {
  const object = { oid: hash("sha256", "weights"), size: 7 };
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${object.oid}\nsize 7\n`;
  server.commit("lab/private-model", { ".gitattributes": "*.bin filter=lfs", "a.bin": pointer });
  const objects = [{ ...object, actions: { download: { href: `${server.origin}/weights` } } }];
  server.routes.set("/weights", (_, response) => response.end("weights"));
  server.routes.set("/lab/private-model.git/info/lfs", (_, response) =>
    response.writeHead(200, { "content-type": "application/vnd.git-lfs+json" }).end(JSON.stringify({ objects })),
  );
  expect((await clone("/lab/private-model", LOGIN)).read("a.bin")).toBe("weights");
});

test("a bare token is sent as the password", async () => {
  await clone("/lab/private", "token-1234");
  expect(server.logins).toContain("oauth2:token-1234");
});

test("a password follows neither a submodule nor a redirect to another server", async () => {
  const address = withSubmodule("lab/private-mixed", `${other.origin}/lab/private`, commits.elsewhere);
  expect(await clone(address, LOGIN)).toMatchObject({ cause: "submodule" });
  // The second redirects only once it has been given the password.
  for (const name of ["moved", "private-moved"]) {
    server.routes.set(`/lab/${name}`, ({ url }, response) =>
      response.writeHead(301, { location: other.origin + url.replace(name, "private") }).end(),
    );
    expect(await clone(`/lab/${name}`, LOGIN)).toMatchObject({ cause: "denied" });
  }
  expect([...other.logins]).toEqual([]);
});

test("a repository that was renamed on its host is followed", async () => {
  server.routes.set("/lab/renamed", ({ url }, response) =>
    response.writeHead(301, { location: url.replace("renamed", "private") }).end(),
  );
  expect(await clone("/lab/renamed", LOGIN)).toMatchObject({ commit: commits.private });
});
