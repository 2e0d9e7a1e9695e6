import type { Reconciliation } from "./step.ts";

export async function prepareVolume(_context: Reconciliation): Promise<void> {}
