import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  accessSync,
  constants as access,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { constants, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";

const UNSHARE = ["--net", "--mount", "--pid", "--uts", "--fork", "--kill-child", "--mount-proc"];
const CONTROLLERS = ["cpu", "cpuacct", "cpuset", "memory", "pids", "devices", "freezer"];

/** The shell stays as PID 1, since Node would not reap orphans. Names are looked up on loopback, where nobody answers. */
const INIT = `set -e
ip link set lo up
[ ! -e /etc/resolv.conf ] || mount --no-mtab --bind "$TMPDIR/resolv.conf" /etc/resolv.conf
"$@"
exit`;

const hierarchies = () =>
  readFileSync("/proc/self/mounts", "utf8")
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([, , type]) => type === "cgroup" || type === "cgroup2")
    .map(([, folder = "", , options = ""]) => ({ folder, options: options.split(",") }));

/** Why a kubelet cannot be isolated on this Linux machine, even by root. */
export function isolationObstacle() {
  const mounted = hierarchies();
  const absent = CONTROLLERS.filter((name) => !mounted.some(({ options }) => options.includes(name)));
  if (absent.length > 0) return `it needs cgroup v1, which here lacks ${absent.join(", ")}`;
  try {
    for (const { folder } of mounted) accessSync(folder, access.W_OK);
  } catch {
    return "the cgroups are read-only, as in an unprivileged container";
  }
  const { status, stderr } = spawnSync("unshare", [...UNSHARE, "true"], { encoding: "utf8" });
  return status ? `no namespaces can be made (${stderr.trim()})` : undefined;
}

/**
 * Runs a command in namespaces that have no route out and end with it, and returns its exit code.
 * `GPUBOT_TEST_CGROUP` names a cgroup that is its own, as is `TMPDIR`. Both are removed afterwards.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} env
 */
export async function runIsolated(command, env) {
  const folder = mkdtempSync(join(tmpdir(), "gpubot-node-"));
  const cgroup = `/${basename(folder)}`;
  const cgroups = hierarchies().map((hierarchy) => hierarchy.folder + cgroup);
  try {
    writeFileSync(join(folder, "resolv.conf"), "nameserver 127.0.0.1\n");
    for (const path of cgroups) mkdirSync(path, { recursive: true });
    const unproxied = Object.entries(env).filter(([name]) => !/_proxy$/i.test(name));
    // With --pdeathsig, the namespaces end even if this process is killed outright.
    const child = spawn("setpriv", ["--pdeathsig=KILL", "unshare", ...UNSHARE, "sh", "-c", INIT, "sh", ...command], {
      env: { ...Object.fromEntries(unproxied), TMPDIR: folder, GPUBOT_TEST_CGROUP: cgroup },
      stdio: "inherit",
    });
    /** @type {number | undefined} */
    let interrupted;
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
      process.on(signal, () => {
        interrupted = 128 + constants.signals[signal];
        // unshare and PID 1 both ignore anything gentler.
        child.kill("SIGKILL");
      });
    }
    await once(child, "exit");
    return interrupted ?? child.exitCode ?? 1;
  } finally {
    for (const path of cgroups) await removeCgroup(path);
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

/**
 * A cgroup is busy until the last of its killed processes has gone.
 * @param {string} path
 */
async function removeCgroup(path, deadline = Date.now() + 10_000) {
  for (;;) {
    try {
      for (const entry of readdirSync(path, { withFileTypes: true }))
        if (entry.isDirectory()) await removeCgroup(join(path, entry.name), deadline);
      return rmdirSync(path);
    } catch (error) {
      if (error instanceof Error && "code" in error && error.code === "ENOENT") return;
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}
