// Plain JavaScript with no dependency: this runs before anything is installed, on whatever Node the user has.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** What is installed together from conda-forge, with the size of the download. */
const BUNDLES = {
  node: { name: "node-24.16", packages: ["nodejs=24.16"], megabytes: 45 },
  valkey: { name: "valkey-9.1", packages: ["valkey-server=9.1"], megabytes: 20 },
  kubernetes: { name: "kubernetes-1.34", packages: ["kubernetes-server=1.34", "etcd>=3.4,<3.7"], megabytes: 130 },
  prometheus: { name: "prometheus", packages: ["prometheus>=2.34"], megabytes: 35 },
  kubectl: { name: "kubectl-1.34", packages: ["kubernetes-client=1.34"], megabytes: 20 },
  coredns: { name: "coredns-1", packages: ["coredns>=1.8.4"], megabytes: 15 },
  helm: { name: "helm-4.2", packages: ["kubernetes-helm=4.2"], megabytes: 15 },
  compose: { name: "docker-compose-5", packages: ["docker-compose=5"], megabytes: 10 },
  actionlint: { name: "actionlint-1.7", packages: ["actionlint=1.7"], megabytes: 5 },
};

/**
 * `least` is the oldest version on PATH that will do, by the names that the program goes by. `ask` makes it say which.
 * @satisfies {Record<string, Wanted>}
 */
const PROGRAMS = {
  node: { bundle: BUNDLES.node, names: ["node"], least: [24, 0] },
  valkey: { bundle: BUNDLES.valkey, names: ["valkey-server", "redis-server"], least: [6, 2] },
  etcd: { bundle: BUNDLES.kubernetes, names: ["etcd"], least: [3, 4] },
  "kube-apiserver": { bundle: BUNDLES.kubernetes, names: ["kube-apiserver"], least: [1, 34] },
  "kube-scheduler": { bundle: BUNDLES.kubernetes, names: ["kube-scheduler"], least: [1, 34] },
  "kube-controller-manager": { bundle: BUNDLES.kubernetes, names: ["kube-controller-manager"], least: [1, 34] },
  kubelet: { bundle: BUNDLES.kubernetes, names: ["kubelet"], least: [1, 34] },
  coredns: { bundle: BUNDLES.coredns, names: ["coredns"], least: [1, 9] },
  prometheus: { bundle: BUNDLES.prometheus, names: ["prometheus"], least: [2, 0] },
  kubectl: { bundle: BUNDLES.kubectl, names: ["kubectl"], least: [1, 33], ask: ["version", "--client"] },
  helm: { bundle: BUNDLES.helm, names: ["helm"], least: [3, 14], ask: ["version"] },
  // conda-forge's build does not know its version, so that one is only ever taken from the cache.
  "docker-compose": { bundle: BUNDLES.compose, names: ["docker-compose"], least: [2, 24] },
  actionlint: { bundle: BUNDLES.actionlint, names: ["actionlint"], least: [1, 7] },
};

/** @typedef {{ bundle: typeof BUNDLES.node, names: string[], least: number[], ask?: string[] }} Wanted */
/** @typedef {keyof typeof PROGRAMS} Program */

/** @type {Program[]} */
export const SANDBOX_PROGRAMS = ["valkey", "etcd", "kube-apiserver", "kube-scheduler", "kube-controller-manager"];

const WINDOWS = process.platform === "win32";
/** conda-forge has no control plane for Windows or for Intel Macs. */
export const CONTROL_PLANE_EXISTS = !WINDOWS && !(process.platform === "darwin" && process.arch === "x64");

const cacheFolder = () =>
  process.env.GPUBOT_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "gpubot");

/** @param {string} name */
export function onPath(name) {
  const files = (process.env.PATH ?? "")
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, WINDOWS ? `${name}.exe` : name));
  return files.filter((file) => existsSync(file));
}

/**
 * @param {string} file
 * @param {Wanted} wanted
 */
function suits(file, { least: [major = 0, minor = 0], ask = ["--version"] }) {
  const found = /(\d+)\.(\d+)\.\d+/.exec(spawnSync(file, ask, { encoding: "utf8", timeout: 10_000 }).stdout ?? "");
  return found !== null && (Number(found[1]) > major || (Number(found[1]) === major && Number(found[2]) >= minor));
}

/**
 * The program's path: from PATH if its version suits, else from the cache.
 * @param {Program} program
 * @returns {string | undefined}
 */
export function findProgram(program) {
  const { bundle, names } = PROGRAMS[program];
  const cached = join(cacheFolder(), bundle.name, WINDOWS ? `${names[0]}.exe` : `bin/${names[0]}`);
  return (
    names.flatMap(onPath).find((file) => suits(file, PROGRAMS[program])) ?? (existsSync(cached) ? cached : undefined)
  );
}

/**
 * Installs those that are missing with the user's own conda tool. Returns those that are still missing.
 * @param {Program[]} programs
 * @returns {Program[]}
 */
export function ensurePrograms(programs) {
  const missing = programs.filter((program) => !findProgram(program));
  for (const bundle of new Set(missing.map((program) => PROGRAMS[program].bundle))) {
    if (bundle === BUNDLES.node || (bundle === BUNDLES.kubernetes ? CONTROL_PLANE_EXISTS : !WINDOWS)) install(bundle);
  }
  return missing.filter((program) => !findProgram(program));
}

/** @param {typeof BUNDLES.node} bundle */
function install({ name, packages, megabytes }) {
  const tool =
    ["micromamba", "mamba", "conda", "pixi"].flatMap(onPath)[0] ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!tool) return;
  const cache = cacheFolder();
  console.error(`Fetching ${packages.join(" and ")} from conda-forge (about ${megabytes} MB), once, into ${cache}`);
  mkdirSync(cache, { recursive: true });
  // A conda prefix cannot be moved, so it is made under a name of its own and linked to once it is whole.
  const folder = mkdtempSync(join(cache, `.${name}-`));
  const pixi = /pixi(\.exe)?$/.test(tool);
  const prefix = pixi ? join(folder, ".pixi", "envs", "default") : join(folder, "env");
  const steps = pixi
    ? [
        ["init", "--channel", "conda-forge", folder],
        ["add", "--manifest-path", join(folder, "pixi.toml"), ...packages],
      ]
    : [["create", "--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge", ...packages]];
  // Its progress bars are for a terminal; a log gets only its errors.
  const succeeded = steps.every(
    (args) => spawnSync(tool, args, { stdio: ["ignore", process.stderr.isTTY ? 2 : "ignore", 2] }).status === 0,
  );
  const link = join(cache, name);
  if (!succeeded || existsSync(link)) return rmSync(folder, { recursive: true, force: true });
  rmSync(link, { force: true });
  symlinkSync(prefix, link, "junction");
}
