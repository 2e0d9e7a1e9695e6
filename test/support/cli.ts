import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "#bin/launch.js";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gpubot-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program with no ambient settings, in an empty folder unless `cwd` names one. A null `input` stays open. */
export function launch(program, args, { env = {}, cwd = scratchFolder(), input = "", detached = false } = {}) {
  const {
    PATH,
    HOME,
    XDG_CACHE_HOME,
    GPUBOT_CACHE = join(XDG_CACHE_HOME || join(HOME, ".cache"), "gpubot"),
  } = process.env;
  const child = spawn(program, args, { cwd, detached, env: { PATH, GPUBOT_CACHE, HOME: cwd, ...env } });
  const result = { child, stdout: "", stderr: "", code: undefined };
  child.stdout.setEncoding("utf8").on("data", (text) => (result.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (result.stderr += text));
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  onTestFinished(() => void child.kill("SIGKILL"));
  return Object.assign(result, { ended: once(child, "close").then(([code]) => ({ ...result, code })) });
}

export const gpubot = (args, options) =>
  launch(process.execPath, [join(ROOT, "bin", "gpubot.js"), ...args], options).ended;
