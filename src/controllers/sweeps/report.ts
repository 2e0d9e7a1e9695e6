import type { SweepReport } from "../../answers/sweeps.ts";
import { hasEnded, hasReached, type Run } from "../../domain/run.ts";
import { hasFailed, type Sweep } from "../../domain/sweep-record.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { reportOn, type RunReport, stageOf } from "../../runs/report.ts";
import { stageOfSweep } from "../../sweeps/stage.ts";
import { groupBy } from "../../util/collections.ts";
import { readChain } from "../chains.ts";
import type { Services } from "../services.ts";
import { membersOf } from "./members.ts";

/** Only this many causes of failure are diagnosed for a card. */
const EXPLAINED_CAUSES = 3;

/** `home` is undefined once the sweep's group has been removed. */
export async function reportOnSweep(
  sweep: Sweep,
  home: GroupCluster | undefined,
  services: Services,
): Promise<SweepReport> {
  const { store } = services;
  const snapshot = home?.cluster.snapshot();
  const explain = async (run: Run | undefined): Promise<RunReport | undefined> =>
    run && home && snapshot && reportOn(run, home.group, snapshot, services, await readChain(run, home.group, store));
  const members = (await membersOf(sweep, store)).map((member) => ({
    ...member,
    stage: member.outcome ?? (member.run && snapshot ? stageOf(member.run, snapshot) : ("waiting" as const)),
  }));
  const live = members.flatMap(({ run, stage }) => (run && !hasEnded(run) ? { run, stage } : []));
  const next =
    live.find(({ run, stage }) => stage === "starting" && run.attempt.stuckSince !== undefined) ??
    live.find(({ run, stage }) => stage === "waiting" && hasReached(run, "released")) ??
    live.find(({ stage }) => stage === "waiting");
  const failures = [...groupBy(members.filter(hasFailed), ({ cause }) => cause).values()]
    .toSorted((a, b) => b.length - a.length)
    .map(async (alike, index) => ({
      members: alike,
      example: index < EXPLAINED_CAUSES ? await explain(await store.runs.get(alike[0].id)) : undefined,
    }));
  return {
    sweep,
    stage: stageOfSweep(sweep, live),
    members,
    failures: await Promise.all(failures),
    next: await explain(next?.run),
  };
}
