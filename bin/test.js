// npm test
import { join } from "node:path";
import { handOver, installDependencies, modernNode, ROOT } from "./lib/launch.js";
import { ensurePrograms, SANDBOX_PROGRAMS } from "./lib/programs.js";

installDependencies();
const node = modernNode();
const asked = process.argv.slice(2);
const deploy = asked.includes("deploy");
const missing = [
  ...(node ? [] : ["Node 24"]),
  ...ensurePrograms([...SANDBOX_PROGRAMS, "kubectl"]),
  ...(deploy ? ensurePrograms(["helm", "docker-compose", "actionlint"]) : []),
];
if (missing.length > 0) {
  console.error(`Missing: ${missing.join(", ")}. With micromamba, mamba, conda or pixi on PATH, gpubot fetches them.`);
  if (process.env.CI === "true" || deploy) process.exit(1);
  console.error("Skipping test/integration, which needs them. Running the unit tests only.");
}
// Only one test needs it, and conda-forge lacks it for some systems.
if (missing.length === 0) ensurePrograms(["prometheus"]);
// The tests start the bot over a hundred times, and this saves a third of each start.
process.env["NODE_COMPILE_CACHE"] ??= join(ROOT, "node_modules", ".cache", "compiled");
const usual = missing.length > 0 ? ["--project", "unit"] : ["--project", "unit", "--project", "integration"];
handOver(node ?? process.execPath, [
  join(ROOT, "node_modules", "vitest", "vitest.mjs"),
  "run",
  ...(asked.includes("--project") ? [] : usual),
  ...asked,
]);
