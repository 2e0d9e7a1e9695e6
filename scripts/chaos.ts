// npm run chaos [-- --seed N --runs N --together --slack]. docs/performance.md says what it does and checks.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensurePrograms, SANDBOX_PROGRAMS } from "#bin/programs.js";
import { chaos } from "../test/chaos/chaos.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    runs: { type: "string", default: "500" },
    together: { type: "boolean" },
    slack: { type: "boolean" },
  },
});
const [seed, runs] = [Number(values.seed), Number(values.runs)];
if (!Number.isInteger(seed) || !(runs >= 1)) {
  console.error("--seed and --runs take whole numbers, such as --seed 7 --runs 500.");
  process.exit(2);
}
if (ensurePrograms(SANDBOX_PROGRAMS).length > 0) process.exit(1);

const service = values.slack ? "slack" : "discord";
const { figures, wrong, logs } = await chaos({ service, seed, runs, together: values.together, say: console.log });
console.table(figures);
if (wrong.length > 0) {
  const file = join(mkdtempSync(join(tmpdir(), "gpubot-chaos-")), "processes.log");
  writeFileSync(file, logs.join("\n"));
  console.error(`${wrong.join("\n")}\nThe processes' logs are in ${file}`);
} else console.log("Nothing was lost, doubled or untrue, before or after the wipe.");
process.exit(Number(wrong.length > 0));
