import { spawn, spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ensurePrograms, findProgram } from "./programs.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const NODE_SUITS = Number.parseInt(process.versions.node) >= 24;

/** Left to itself on a large machine, V8 lets the heap grow to several times what the bot holds. */
const THRIFT = ["--max-semi-space-size=16", "--heap-growing-percent=30"];

/** This Node if it is new enough, else one that is found or fetched. Nothing if there is none to be had. */
export function modernNode() {
  if (NODE_SUITS) return process.execPath;
  ensurePrograms(["node"]);
  return findProgram("node");
}

/** Runs `npm ci` if the dependencies are missing or older than the lockfile. */
export function installDependencies() {
  const installed = statSync(join(ROOT, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(ROOT, "package-lock.json")).mtimeMs) return;
  console.error("Installing dependencies (npm ci)");
  // Old Nodes make npm warn of every package that wants a newer one, which is fetched separately.
  const args = ["ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"];
  const { status } = spawnSync("npm", args, {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a script under another Node, and ends as it ends.
 * @param {string} node
 * @param {string[]} args
 * @param {{ ipc?: boolean }} options With `ipc`, the script can tell when this process is killed.
 */
export function handOver(node, args, { ipc = false } = {}) {
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  const child = spawn(node, args, { env, stdio: ipc ? [0, 1, 2, "ipc"] : "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + (signal ? constants.signals[signal] : 0)));
}

/**
 * Runs the program: from source in a checkout, compiled when installed or when only an old Node is to be had.
 * @param {string[]} args
 */
export async function launch(args) {
  const node = modernNode();
  const source = join(ROOT, "src", "cli", "main.ts");
  const main =
    node && existsSync(source) && !ROOT.includes("node_modules") ? source : join(ROOT, "dist", "src", "cli", "main.js");
  const flags = args[0] === "start" || args[0] === "npm-start" ? THRIFT : [];
  // With this, glibc gives freed blocks back to the system, of which V8's compilers leave some 50 MB.
  if (flags.length > 0) process.env["MALLOC_MMAP_THRESHOLD_"] ??= "32768";
  if (node && !NODE_SUITS) return handOver(node, [...flags, main, ...args], { ipc: true });
  // The flags can be given only at the start. A supervisor's IPC channel, as pm2 has, would not survive a new one.
  if (
    node &&
    flags.length > 0 &&
    process.platform !== "win32" &&
    !process.send &&
    !process.env.NODE_OPTIONS?.includes("semi-space")
  )
    process.execve?.(node, [node, ...flags, ...process.execArgv, main, ...args], process.env);
  process.argv = [process.execPath, main, ...args];
  await import(pathToFileURL(main).href);
}
