import { isLoss, outputKeyOf, type Run } from "../../domain/run.ts";
import type { Store } from "../../store/store.ts";
import { unzip } from "../../system/zip.ts";
import type { Results } from "../../views/results.ts";

/** Of the attempt after `lostBefore` lost ones: by default the last. Nothing if it left no files, or they have expired. */
export async function resultsOf(
  run: Run,
  store: Store,
  lostBefore = run.lostAttempts?.length ?? 0,
): Promise<Results | undefined> {
  const { lostAttempts = [], attempt } = run;
  const lost = lostAttempts[lostBefore];
  const { kept, leftOut } = (lost ? lost.output : attempt.ending)?.results ?? {};
  const archive = kept ? await store.runs.results.get(outputKeyOf(run, lostBefore)) : undefined;
  const lostAttempt = lost && lostAttempts.slice(0, lostBefore + 1).filter(isLoss).length;
  return archive && leftOut && { archive, leftOut, lostAttempt, files: await unzip(archive) };
}

/** Of the last attempt that left any. */
export async function latestResultsOf(run: Run, store: Store): Promise<Results | undefined> {
  for (let lostBefore = run.lostAttempts?.length ?? 0; lostBefore >= 0; lostBefore--) {
    const results = await resultsOf(run, store, lostBefore);
    if (results) return results;
  }
  return undefined;
}
