// npm run test:node
import { delimiter, dirname, join } from "node:path";
import { missingPackages } from "./lib/debian.js";
import { isolationObstacle, runIsolated } from "./lib/isolation.js";
import { installDependencies, modernNode, ROOT } from "./lib/launch.js";
import { ensurePrograms, SANDBOX_PROGRAMS } from "./lib/programs.js";

/**
 * @param {string} reason
 * @returns {never}
 */
function skip(reason) {
  console.error(`Skipping test/node, which runs a real kubelet: ${reason}.`);
  process.exit(0);
}

if (process.platform !== "linux") skip("it needs Linux");
if (process.getuid?.() !== 0) skip('it needs root (sudo env "PATH=$PATH" npm run test:node)');

const node = modernNode();
const packages = missingPackages();
const programs = [
  ...(node ? [] : ["Node 24"]),
  ...ensurePrograms([...SANDBOX_PROGRAMS, "kubelet", "kubectl", "coredns"]),
];
if (packages.length > 0)
  console.error(`Missing: ${packages.join(", ")}. On Debian: apt-get install ${packages.join(" ")}`);
if (programs.length > 0)
  console.error(`Missing: ${programs.join(", ")}. With micromamba, mamba, conda or pixi on PATH, gpubot fetches them.`);
if (!node || packages.length > 0 || programs.length > 0) {
  if (process.env.CI === "true") process.exit(1);
  skip("it needs those programs");
}
const obstacle = isolationObstacle();
if (obstacle) skip(obstacle);

installDependencies();
const vitest = join(ROOT, "node_modules", "vitest", "vitest.mjs");
process.exitCode = await runIsolated(
  [node, vitest, "run", "--project", "node", "--no-file-parallelism", ...process.argv.slice(2)],
  {
    ...process.env,
    PATH: dirname(node) + delimiter + process.env.PATH,
  },
);
