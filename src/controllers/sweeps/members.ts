import type { Run } from "../../domain/run.ts";
import type { MemberSummary, Sweep } from "../../domain/sweep-record.ts";
import type { Store } from "../../store/store.ts";
import { summaryOf } from "../../sweeps/summary.ts";

/** This many commands at once stay well within the store's timeout. */
const BATCH = 50;

export async function inBatches<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const done: R[] = [];
  for (let at = 0; at < items.length; at += BATCH)
    done.push(...(await Promise.all(items.slice(at, at + BATCH).map(work))));
  return done;
}

/** `run` is the member's record, unless its summary is stored. */
export type Member = MemberSummary & { readonly run?: Run };

/** Returns the members in the order of their combinations. The open ones are in memory, and the rest have summaries. */
export async function membersOf({ id: sweep, members }: Sweep, store: Store): Promise<Member[]> {
  // A member is summarised before it leaves the open runs, so in this order none is missed.
  const open = new Map((await store.runs.openOfSweep(sweep)).map((run) => [run.id, run]));
  const ended = new Map((await store.sweeps.ended(sweep)).map((member) => [member.id, member]));
  return inBatches(members, async (id): Promise<Member> => {
    const summary = ended.get(id);
    if (summary) return summary;
    const run = open.get(id) ?? (await store.runs.get(id));
    return run ? { ...summaryOf(run), run } : { id, each: [], figures: [], outcome: "lost", cause: "forgotten" };
  });
}
