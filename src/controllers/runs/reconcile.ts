import { hasEnded, hasReached, isLoss, maxTriesOf, type Run, triesOf } from "../../domain/run.ts";
import type { Services } from "../services.ts";
import { formerClusterOf } from "./removed-groups.ts";
import { hiddenOf } from "./secrets.ts";
import { clear } from "./steps/clear.ts";
import { conclude, follow } from "./steps/follow.ts";
import { retry } from "./steps/retry.ts";
import { createJob, resumeJob } from "./steps/start.ts";
import type { ReconcileStep } from "./steps/step.ts";
import { afterStop, finish } from "./steps/stop.ts";

function stepFor(run: Run): ReconcileStep | undefined {
  if (run.restored) return undefined;
  if (hasEnded(run)) return clear;
  if (!hasReached(run, "released")) return undefined;
  const { disruption, stopping } = run.attempt;
  if (run.cancelledBy) return (context) => finish(context, "cancelled");
  if (disruption) {
    const isLast = isLoss(disruption) && triesOf(run) >= maxTriesOf(run);
    return (context) => (isLast ? finish(context, "lost") : afterStop(context, retry));
  }
  const outcome = stopping?.outcome;
  if (outcome) return (context) => conclude(context, outcome);
  if (run.attempt.phase === "released") return createJob;
  return run.attempt.phase === "created" ? resumeJob : follow;
}

/** Advances a run as far as the current state allows. It is safe to call twice, late, or from any process. */
export async function reconcile(id: string, services: Services): Promise<Run | undefined> {
  let run = await services.store.runs.get(id);
  const home = run && (services.clusters.find(run.group) ?? formerClusterOf(run, services));
  while (run && home?.cluster.link === "current") {
    const before = run;
    const update = (change: (current: Run) => Run | undefined): Promise<Run> =>
      // What was learnt of one attempt must not be written onto the next.
      services.store.runs.update(id, (now) => (now.attempt.number === before.attempt.number ? change(now) : undefined));
    run =
      (await stepFor(run)?.({
        ...services,
        ...home,
        timing: services.settings.timing,
        run,
        hidden: await hiddenOf(run, services),
        snapshot: home.cluster.snapshot(),
        update,
      })) ?? run;
    if (run.attempt.phase === before.attempt.phase && (!run.attempt.disruption || before.attempt.disruption)) break;
  }
  return run;
}
