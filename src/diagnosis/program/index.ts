import type { Rule } from "../rule.ts";
import { emptyLogs, initNeverEnds, programFailure, quietSymptoms } from "../rules/program.ts";

/** These rules read how the program ended, and what it printed. */
export const PROGRAM: readonly Rule[] = [programFailure, initNeverEnds, quietSymptoms, emptyLogs];
