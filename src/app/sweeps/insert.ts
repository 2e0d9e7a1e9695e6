import type { Run } from "../../domain/run.ts";
import type { RunSpec } from "../../domain/run-spec.ts";
import { sweepRecord } from "../../domain/sweep-record.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { OutcomeUnknown } from "../../store/runs.ts";
import type { Store } from "../../store/store.ts";
import { unique } from "../../util/collections.ts";
import { idFor } from "../runs/ids.ts";

/** Stores a sweep with one run for each of `variants`, or nothing. Returns the first of them. */
export async function insertSweep(draft: Omit<Run, "id">, variants: readonly RunSpec[], store: Store): Promise<Run> {
  const { request, spec, checkout, gates = [] } = draft;
  // A branch may move between two clones, so the others wait until the first has found its commit.
  const later = spec.repo && !checkout ? [...gates, "commit" as const] : draft.gates;
  for (let collisions = 0, redraws = 0; ; redraws++) {
    const id = idFor("sweep", request, collisions);
    const members = variants.map((variant, index) => ({
      ...draft,
      id: idFor("run", request, redraws, index),
      spec: variant,
      sweep: { id, index, size: variants.length },
      gates: index === 0 ? draft.gates : later,
    }));
    const ids = unique(members.map((run) => run.id));
    if (ids.length < members.length) continue;
    const stored = await store.sweeps
      .insert(sweepRecord.parse({ ...draft, format: 1, id, members: ids }), members)
      .catch((error: unknown) => {
        throw error instanceof OutcomeUnknown ? new UserError(say("run.outcomeUnknown", { id })) : error;
      });
    const [first] = members;
    if (first && stored?.request === request) {
      // If this wake-up is lost, the resync wakes the sweep.
      store.runQueue.wake(id).catch(() => undefined);
      return { ...first, id: stored.members[0] ?? first.id };
    }
    if (stored) collisions++;
  }
}
