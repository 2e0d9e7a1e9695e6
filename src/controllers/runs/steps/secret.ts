import type { Reconciliation } from "./step.ts";

export async function createSecret(_context: Reconciliation): Promise<void> {}
