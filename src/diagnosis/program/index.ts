import type { Rule } from "../rule.ts";
import { programFailure } from "./failure.ts";
import { emptyLogs, initNeverEnds, quietTrouble } from "./quiet.ts";

/** These rules read how the program ended, and what it printed. */
export const PROGRAM: readonly Rule[] = [programFailure, initNeverEnds, quietTrouble, emptyLogs];
