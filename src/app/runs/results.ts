import type { RunResults } from "../../answers/files.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import { isLoss, type Run } from "../../domain/run.ts";
import { outputKeyOf } from "../../domain/run-keys.ts";
import { duration, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { keptResultsOf } from "../../runs/data-volume.ts";
import { FILE_RETENTION } from "../../store/runs.ts";
import type { Store } from "../../store/store.ts";
import { unzip } from "../../system/zip.ts";
import { Targets } from "../targets.ts";

/**
 * Returns the results of the attempt after `lostBefore` lost ones (by default the last), unless there are none or they
 * have expired.
 */
export async function resultsOf(
  run: Run,
  store: Store,
  lostBefore = run.lostAttempts?.length ?? 0,
): Promise<RunResults | undefined> {
  const { lostAttempts = [], attempt } = run;
  const lost = lostAttempts[lostBefore];
  const { kept, leftOut } = (lost ? lost.output : attempt.ending)?.results ?? {};
  const archive = kept ? await store.runs.results.get(outputKeyOf(run, lostBefore)) : undefined;
  const lostAttempt = lost && lostAttempts.slice(0, lostBefore + 1).filter(isLoss).length;
  return (
    archive && leftOut && { archive, leftOut, lostAttempt, folder: keptResultsOf(run), files: await unzip(archive) }
  );
}

/** Returns the results of the last attempt that left any. */
export async function lastResultsOf(run: Run, store: Store): Promise<RunResults | undefined> {
  for (let lostBefore = run.lostAttempts?.length ?? 0; lostBefore >= 0; lostBefore--) {
    const results = await resultsOf(run, store, lostBefore);
    if (results) return results;
  }
  return undefined;
}

export async function getResults(
  actor: Actor,
  { id }: { id: string },
  services: Services,
): Promise<RunResults & { id: string }> {
  const { run } = await new Targets(actor, services).run(id);
  const results = await lastResultsOf(run, services.store);
  if (results) return { ...results, id };
  throw new UserError(say("results.expired", { kept: duration(FILE_RETENTION) }));
}
