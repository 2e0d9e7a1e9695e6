import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "#bin/launch.js";
import { referenceFiles } from "./reference.ts";

for (const [file, text] of await referenceFiles()) writeFileSync(join(ROOT, file), text);
