import type { FollowEvent, FollowStatus } from "../../answers/follow.ts";
import type { Services } from "../../controllers/services.ts";
import { inBatches, membersOf } from "../../controllers/sweeps/members.ts";
import { subjectOfAny } from "../../diagnosis/operators/subject.ts";
import type { Actor } from "../../domain/actor.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { exitCodeOf, NOT_RUN } from "../../runs/exit-code.ts";
import type { LogCursor } from "../../runs/log-cursor.ts";
import { type Stage, stageOf } from "../../runs/report.ts";
import { holds } from "../../snapshot/objects/common.ts";
import { mainStatusOf } from "../../snapshot/pods.ts";
import type { Store } from "../../store/store.ts";
import { unlessStoreAway } from "../../store/valkey.ts";
import { pause } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { groupsInReach } from "../access.ts";
import { orItsSweep, sweepOrRun, sweepOrTarget, type SweepTarget } from "../sweeps/find.ts";
import { diagnoseTarget, type Target, targetId, targetName, targetPods, type WorkloadTarget } from "../target.ts";
import { NOT_STARTED, Targets } from "../targets.ts";
import { LogFollower } from "./follow-logs.ts";
import { statusOf, sweepStatusOf } from "./status.ts";

interface FollowInput {
  readonly run?: string;
  readonly log: boolean;
  readonly cursors: Record<string, LogCursor>;
}

type Followed = Target | SweepTarget;

const LOOK_EVERY = SECOND / 2;
/** A diagnosis looks at every node, so it is repeated only this often while the stage stays the same. */
const EXPLAIN_EVERY = 3 * SECOND;

const LIVE: readonly Stage[] = [...NOT_STARTED, "running", "cancelling"];
const ENDED: readonly Stage[] = ["succeeded", "failed", "timed-out", "cancelled", "could-not-start", "lost"];

/** Returns the events of a run, a sweep or a workload until it ends. They are made no faster than they are taken. */
export async function follow(
  actor: Actor,
  input: FollowInput,
  services: Services,
  signal: AbortSignal,
): Promise<AsyncIterable<FollowEvent>> {
  const first = await find(actor, input.run, services);
  const { readable, writable } = new TransformStream<FollowEvent, FollowEvent>();
  const writer = writable.getWriter();
  // A write fails only when the reader has gone, and then the signal ends the work.
  const send = (event: FollowEvent): Promise<void> => writer.write(event).catch(() => undefined);
  const logs = input.log && !("sweep" in first) ? new LogFollower(input.cursors, send, services) : undefined;
  let explained = { stage: "", at: 0 };

  /** Returns whether it has ended. */
  async function look(): Promise<boolean> {
    const target = await again(actor, first, services);
    const exitCode = target ? await exitCodeIfEnded(target, services.store) : NOT_RUN;
    if (target && "run" in target) await logs?.finishAttempts(target.run);
    else if (exitCode !== undefined) await logs?.finishWorkload(target && "workload" in target ? target : undefined);
    if (!target) throw new UserError(say("follow.deleted"));
    if (exitCode !== undefined) {
      await send({ type: "end", status: await explain(target, services), exitCode });
      return true;
    }
    const stage = "run" in target ? stageOf(target.run, target.snapshot) : String(isRunning(target));
    if (stage !== explained.stage || Date.now() - explained.at >= EXPLAIN_EVERY) {
      await send({ type: "status", status: await explain(target, services) });
      explained = { stage, at: Date.now() };
    }
    if (!("sweep" in target)) await ("run" in target ? logs?.readRun(target) : logs?.readWorkload(target));
    return false;
  }

  async function watch(): Promise<void> {
    const [member] = "sweep" in first && input.log ? first.sweep.members : [];
    if (member) await send({ type: "remark", text: say("follow.sweep", { member }) });
    // The streams of the logs go on through an outage of the store.
    while (!signal.aborted && !(await look().catch(unlessStoreAway))) await pause(LOOK_EVERY, signal);
    await writer.close();
  }
  signal.addEventListener("abort", () => logs?.stop());
  void watch()
    .catch((error: unknown) => writer.abort(error))
    .finally(() => logs?.stop());
  return readable;
}

/** Without a name, the actor's own work comes before a colleague's, and live work before what has ended. */
async function find(actor: Actor, typed: string | undefined, services: Services): Promise<Followed> {
  if (typed)
    return sweepOrTarget(actor, typed, services).catch((error: unknown) => {
      // A bot that has just started may not have seen a workload yet.
      const isBlind = groupsInReach(actor, services).some(({ cluster }) => !cluster.snapshot().isCurrent);
      const mayExist = isBlind && typed.includes("/") && error instanceof UserError;
      throw mayExist ? new UserError(say("access.unreachable")) : error;
    });
  const targets = new Targets(actor, services);
  const run =
    (await targets.newest(LIVE, { own: true })) ??
    (await targets.newest(ENDED, { own: true })) ??
    (await targets.newest([...LIVE, ...ENDED]));
  const found = (await orItsSweep(actor, run, services)) ?? targets.newestWorkload("any");
  if (!found) throw new UserError(say("follow.nothing"));
  return found;
}

/** Returns the same thing as it is now, or undefined for a workload that has been deleted. */
async function again(actor: Actor, before: Followed, services: Services): Promise<Followed | undefined> {
  if (!("workload" in before)) return sweepOrRun(actor, "run" in before ? before.run.id : before.sweep.id, services);
  return new Targets(actor, services).byId(targetId(before)).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    return undefined;
  });
}

const isRunning = (target: Followed): boolean =>
  "workload" in target && targetPods(target).some((pod) => mainStatusOf(pod)?.state.running);

async function explain(target: Followed, services: Services): Promise<FollowStatus> {
  if ("sweep" in target) return sweepStatusOf(target, services);
  if ("run" in target) return statusOf(target, services);
  const findings = await diagnoseTarget(target, services);
  const { moment } = target.snapshot;
  return { id: targetId(target), name: targetName(target), findings, moment, isRunning: isRunning(target) };
}

async function exitCodeIfEnded(target: Followed, store: Store): Promise<number | undefined> {
  if ("workload" in target) return exitCodeOfWorkload(target);
  if ("run" in target) return target.run.attempt.ending && exitCodeOf(target.run.attempt.ending);
  const { ending } = target.sweep;
  if (!ending || ending.outcome === "succeeded") return ending && 0;
  const others = (await membersOf(target.sweep, store)).filter(({ outcome }) => outcome !== "succeeded");
  const codes = await inBatches(others, async (one) =>
    exitCodeOf((await store.runs.get(one.id))?.attempt.ending ?? one),
  );
  return Math.max(0, ...codes) || NOT_RUN;
}

/** What keeps its pods alive, as a Deployment does, never ends. */
function exitCodeOfWorkload({ workload, snapshot }: WorkloadTarget): number | undefined {
  const { pod, operator, maker } = subjectOfAny(workload, snapshot);
  let state = workload.kind === "Pod" ? pod.status.phase?.toLowerCase() : operator?.state;
  if (workload.kind === "Job" && maker.kind === "Job")
    state = holds(maker, "Complete") ? "succeeded" : holds(maker, "Failed") ? "failed" : undefined;
  if (state !== "succeeded" && state !== "failed") return undefined;
  return exitCodeOf({ outcome: state, exitCode: mainStatusOf(pod)?.state.terminated?.exitCode, pod });
}
