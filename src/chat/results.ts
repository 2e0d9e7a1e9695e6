import type { Run } from "../model/run.ts";
import type { Store } from "../store/store.ts";
import { unzip } from "../support/zip.ts";
import type { Results } from "../views/results.ts";

/** Nothing if the run left no files, or they are no longer kept. */
export async function resultsOf({ id, attempt }: Run, store: Store): Promise<Results | undefined> {
  const { kept, leftOut } = attempt.ending?.results ?? {};
  const archive = kept ? await store.runs.results.get(id) : undefined;
  return archive && leftOut && { archive, leftOut, files: await unzip(archive) };
}
