import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { ROOT } from "#bin/launch.js";
import { programPath } from "../../src/sandbox/net.ts";
import { until } from "../../src/system/time.ts";
import { launch } from "../support/cli.ts";

/** A folder that lasts for the test file. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gpubot-deploy-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The files of the checkout that git does not ignore, committed or not. */
export function sourceFiles() {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const listed = execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).split("\0");
  return listed.filter((file) => file && existsSync(join(ROOT, file)));
}

export function copySources(folder, files = sourceFiles()) {
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));
}

/** Runs a step that may download, so with this machine's own settings, but not those of the `npm run` around it. */
export async function build(program, args, { cwd, env }) {
  const own = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|GIT_(DIR|INDEX_FILE)$)/.test(name));
  const registry = Object.entries(process.env).filter(([name]) =>
    /^npm_config_(registry|cache|userconfig)$/.test(name),
  );
  const child = spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries([...own, ...registry]), npm_config_prefer_offline: "true", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let [stdout, stderr] = ["", ""];
  child.stdout.on("data", (text) => (stdout += text));
  child.stderr.on("data", (text) => (stderr += text));
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

export const tool = (name, args, options) => launch(programPath(name), args, options).ended;

/** The output of a program that has to succeed. */
export async function outputOf(ended) {
  const { code, stdout, stderr } = await ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** docker-compose.yml as Compose understands it, which takes no engine. */
export async function composeConfig(flags = [], env = {}, services = []) {
  const files = ["--file", join(ROOT, "docker-compose.yml"), "--env-file", "/dev/null"];
  const args = [...files, ...flags, "config", "--format", "json", ...services];
  return JSON.parse(await outputOf(tool("docker-compose", args, { env })));
}

/** Waits for a sign from a launched program, and fails with its output if it ends first or none comes. */
export async function untilUp(started, sign) {
  onTestFinished(({ task }) => {
    if (task.result?.state === "fail") console.log(started.stdout.slice(-2000), started.stderr.slice(-2000));
  });
  await until("a sign of life", async () => started.child.exitCode !== null || (await sign()), { timeout: 90_000 });
  expect(started.child.exitCode).toBeNull();
}

/** As a container is stopped. */
export async function terminate(...programs) {
  for (const { child } of programs) child.kill("SIGTERM");
  await Promise.all(programs.map(({ ended }) => outputOf(ended)));
}

/** A run goes from the channel to a pod and back, and /gpu who draws its picture with the packaged font. */
export async function expectToServe(course) {
  const id = await course.run(course.a);
  await course.exit(id);
  await course.card(id, /Finished/);
  const { files } = await course.a.command("who");
  expect(files.map(({ name }) => name)).toContainEqual(expect.stringMatching(/\.png$/));
}
