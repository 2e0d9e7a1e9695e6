// Runs one of scripts/, which need a modern Node whichever one npm has.
import { join } from "node:path";
import { handOver, installDependencies, modernNode, ROOT } from "./lib/launch.js";

installDependencies();
const [name, ...args] = process.argv.slice(2);
const node = modernNode();
if (node) handOver(node, [join(ROOT, "scripts", `${name}.ts`), ...args]);
else {
  console.error("This needs Node 24. With micromamba, mamba, conda or pixi on PATH, gpubot fetches it.");
  process.exitCode = 1;
}
