import { type Env, hideEnv } from "../../../domain/env.ts";
import { MANAGED_BY, RUN_LABEL } from "../../../domain/own-pods.ts";
import { jobNameOf } from "../../../domain/run-keys.ts";
import { ApiError, resourcePath } from "../../../kubernetes/api.ts";
import type { Reconciliation } from "./step.ts";

/** The Job owns the object, so it is deleted with the Job. A webhook may quote the request, so errors mask `hidden`. */
export async function createOwned(
  { run, cluster }: Reconciliation,
  plural: string,
  name: string,
  rest: object,
  hidden: Env = [],
): Promise<void> {
  const owner = { apiVersion: "batch/v1", kind: "Job", name: jobNameOf(run), uid: run.attempt.jobUid };
  const body = {
    metadata: { name, labels: { ...MANAGED_BY, [RUN_LABEL]: run.id }, ownerReferences: [owner] },
    ...rest,
  };
  const path = resourcePath({ apiVersion: "v1", plural }, run.namespace);
  await cluster.api.text(path, { method: "POST", body }).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 409 && error.message.includes("already exists")) return;
    const message = hideEnv(error.message, hidden);
    // Any other conflict is a concurrent write to the quota's counter, which is worth a retry.
    throw error.status === 409 ? new Error(message) : new ApiError(error.status, message);
  });
}
