import { endWithoutPod, hasEnded, hasReached, type Run } from "../../domain/run.ts";
import { within } from "../../system/time.ts";
import type { Services } from "../services.ts";
import { reconcile } from "./reconcile.ts";

/** Records the cancel. A run that is still in line ends at once. */
export const requestCancel = (id: string, by: string, store: Services["store"]): Promise<Run> =>
  store.runs.update(id, (run) => {
    if (hasEnded(run) || run.cancelledBy) return undefined;
    if (hasReached(run, "released") || run.restored === "unchecked") return { ...run, cancelledBy: by };
    return endWithoutPod(
      { ...run, cancelledBy: by, cleared: true, restored: undefined },
      { outcome: "cancelled", at: Date.now() },
    );
  });

/** Records the cancel and carries it out at once if the cluster allows. Returns the run as it then stands. */
export async function cancel(id: string, by: string, services: Services): Promise<Run> {
  const { store, log } = services;
  const marked = await requestCancel(id, by, store);
  const attempt = reconcile(id, services).catch((err: unknown) =>
    log.warn({ err, run: id }, "cancel left to a worker"),
  );
  const carriedOut = await within(8000, attempt);
  store.runQueue.wake(id).catch(() => undefined);
  return carriedOut ?? marked;
}
