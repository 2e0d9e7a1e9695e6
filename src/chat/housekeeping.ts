import type { Settings } from "../config/settings.ts";
import { fullNameOf, nameOf } from "../diagnosis/names.ts";
import { deleteObject } from "../kubernetes/objects.ts";
import { atMost, duration, say, time, user } from "../locales/phrase.ts";
import type { Group } from "../model/group.ts";
import { gpusOf, isTerminating, startedAt } from "../model/pods.ts";
import { hasReached, RUN_LABEL } from "../model/run.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { refOf, rootOf, showRef } from "../model/workloads.ts";
import type { Context } from "../runs/context.ts";
import { note } from "../views/card.ts";
import { KEEP_LABEL, nearlySwept, warningTime } from "../waitlist/leftovers.ts";
import { groupReader } from "./announcements.ts";
import { audit } from "./audit.ts";
import type { Courier } from "./courier.ts";
import { stopOverdue } from "./project-clock.ts";

/** Below this, in percent, a GPU is doing nothing. */
const IDLE = 5;

/** The chores that concern what a group holds: its projects' GPU time, old workloads, and idle GPUs. */
export async function keepHouse(courier: Courier, settings: Settings, context: Context): Promise<void> {
  for (const { cluster, groups } of context.clusters.all) {
    if (cluster.link !== "current") continue;
    const snapshot = cluster.snapshot();
    for (const group of groups) {
      await stopOverdue(group, cluster, courier, context).catch((err: unknown) =>
        context.log.warn({ err, group: group.name }, "stopping a project's GPUs failed; it will be tried again"),
      );
      for (const workload of await sweepable(group, snapshot, courier, context)) {
        await deleteObject(cluster.api, workload);
        audit({ group: group.name, action: "sweepAfter", outcome: "done", answer: showRef(refOf(workload)) }, context);
      }
      if (settings.prometheus) await nudge(group, snapshot, courier, context);
    }
  }
}

/** Warns of what is nearly due, and returns what is due. Nothing goes before its channel has had the whole warning. */
async function sweepable(
  group: Group,
  snapshot: Snapshot,
  courier: Courier,
  { store }: Context,
): Promise<ReturnType<typeof nearlySwept>> {
  const { sweepAfter } = group.rules;
  if (sweepAfter === Infinity) return [];
  const candidates = await Promise.all(
    nearlySwept(group.namespace, sweepAfter, snapshot).map(async (workload) => ({
      workload,
      warning: await store.warnings.get(workload.metadata.uid),
    })),
  );
  const unwarned = candidates
    .filter(({ warning }) => !warning)
    .slice(0, 20)
    .map(({ workload }) => workload);
  const [first] = unwarned;
  if (first) {
    const dueAt = snapshot.now + warningTime(sweepAfter);
    const card = note(
      "waiting",
      say("sweep.warning", {
        names: atMost(20, unwarned.map(nameOf)),
        at: time(dueAt),
        after: duration(sweepAfter),
        label: KEEP_LABEL,
      }),
    );
    if (
      await courier.deliver({
        key: `sweep:${first.metadata.uid}`,
        channel: group.channel,
        reader: groupReader(group),
        card,
      })
    )
      for (const { metadata } of unwarned) await store.warnings.set(metadata.uid, { format: 1, dueAt });
  }
  return candidates.filter(({ warning }) => warning && warning.dueAt <= snapshot.now).map(({ workload }) => workload);
}

async function nudge(
  group: Group,
  snapshot: Snapshot,
  courier: Courier,
  { store, metrics, timing }: Context,
): Promise<void> {
  const idle = snapshot
    .of("Pod")
    .in(group.namespace)
    .filter(
      (pod) =>
        pod.status.phase === "Running" &&
        gpusOf(pod) > 0 &&
        !isTerminating(pod) &&
        snapshot.now - startedAt(pod) >= timing.idleAfter,
    )
    .filter((pod) => (metrics.of(pod.metadata)?.peak ?? IDLE) < IDLE);
  if (idle.length === 0) return;
  const runs = await store.runs.open();
  const waiting =
    runs.filter((run) => run.group !== group.name && run.attempt.standing && !hasReached(run, "released")).length +
    snapshot.podsWithoutNode.filter((pod) => pod.metadata.namespace !== group.namespace && gpusOf(pod) > 0).length;
  for (const pod of waiting > 0 ? idle : []) {
    const key = `idle:${pod.metadata.uid}`;
    if (await courier.wasSent(key)) continue;
    const author = runs.find(
      ({ id, group: owner }) => id === pod.metadata.labels[RUN_LABEL] && owner === group.name,
    )?.author;
    const line = say("idle.nudge", {
      who: author ? user(author) : "",
      name: fullNameOf(rootOf(pod, snapshot)),
      idle: duration(timing.idleAfter),
      waiting,
    });
    await courier.deliver({
      key,
      channel: group.channel,
      reader: groupReader(group),
      card: { ...note("waiting", line), ping: author },
    });
  }
}
