// Stands in for NVIDIA's container toolkit. Takes the nvidia-smi to mount, then the arguments of a `runc create`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [source, ...args] = process.argv.slice(2);
const file = join(args[args.indexOf("--bundle") + 1], "config.json");
const spec = JSON.parse(readFileSync(file, "utf8"));
const devices = spec.process.env?.findLast((variable) => variable.startsWith("NVIDIA_VISIBLE_DEVICES="))?.split("=")[1];
if (devices && devices !== "void") {
  spec.mounts.push({ type: "bind", source, destination: "/usr/bin/nvidia-smi", options: ["bind", "ro"] });
  writeFileSync(file, JSON.stringify(spec));
}
