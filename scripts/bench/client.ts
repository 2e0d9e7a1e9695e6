// Times `gpu status`, as it is packaged, beside an empty Node program. CLIENT_NODE names another Node to run both on.
import { execFile } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "#bin/launch.js";
import { transcript } from "../../src/sandbox/transcript.ts";
import { until } from "../../src/system/time.ts";
import { quantile, range, startSandbox, timed } from "./tools.ts";

const run = promisify(execFile);
const node = process.env.CLIENT_NODE || process.execPath;

await run("npm", ["run", "build"], { cwd: ROOT });
await using box = await startSandbox({ api: true });
await box.startBot();
// The launcher would prefer the source, so the copy has none.
const installed = join(box.folder, "package");
for (const part of ["package.json", "bin", "dist/client"])
  cpSync(join(ROOT, part), join(installed, part), { recursive: true });
const empty = join(box.folder, "empty.js");
writeFileSync(empty, "");

const student = box.discord.visit("student-a", "group-a");
const ask = async (...command) => transcript(await student.command(...command), box.discord.guild);
const env = { GPUBOT_URL: box.apiUrl, GPUBOT_TOKEN: /gpubot_[\da-f]{64}/.exec(await ask("token"))[0] };
await ask("run", { image: "sandbox/train:1" });
await until("a running run", async () => /Running/.test(await ask("status")));

const gpu = join(installed, "bin", "gpu.js");
const programs = {
  "baseline: an empty program": [empty],
  "gpu status": [gpu, "status"],
  "gpu status --json": [gpu, "status", "--json"],
  "gpu --help": [gpu, "--help"],
  "a completion": [gpu, "__complete", ":--g", "run"],
};
// The programs take turns, so that a busy moment slows them alike.
const times = Object.keys(programs).map(() => []);
for (const _ of range(40))
  for (const [index, args] of Object.values(programs).entries())
    times[index].push(...(await timed(1, () => run(node, args, { env }))));

const row = (own) => ({
  "median ms": quantile(own),
  "p90 ms": quantile(own, 0.9),
  "× baseline": Number((quantile(own) / quantile(times[0])).toFixed(1)),
});
console.log(`The programs ran on Node ${(await run(node, ["--version"])).stdout.trim()}.`);
console.table(Object.fromEntries(Object.keys(programs).map((name, index) => [name, row(times[index])])));
