import { confidential, say, type Text, time } from "../../locales/phrase.ts";
import { conditionOf, holds, type KubeObject } from "../../model/objects/common.ts";
import type { Standing } from "../../model/run.ts";
import { inGeneral, staff, you } from "../finding.ts";
import { abridged, nameOf, some } from "../names.ts";
import type { Rule } from "../rule.ts";

export const heldByBot: Rule = ({ held }) => {
  const passing = { evidence: [], waitingHelps: true, remedies: [] };
  if (held?.closed) {
    const { reason, until } = held.closed;
    return { ...passing, code: reason, summary: say(`closed.${reason}`, { until: time(until) }) };
  }
  if (!held?.standing) return undefined;
  const { place, outsiders, mostGpus } = held.standing;
  const evidence = [
    ...estimateOf(held.standing),
    ...(outsiders > 0 ? [say("line.outsiders", { count: outsiders })] : []),
    ...(mostGpus === undefined ? [] : [say("line.capped", { most: mostGpus })]),
  ];
  return { ...passing, code: "waiting-in-line", summary: say("line.summary", { ahead: place - 1, place }), evidence };
};

export function estimateOf({ by, probably, openEnded }: Standing): Text[] {
  return [
    ...(probably === undefined ? [] : [say("line.probably", { at: time(probably) })]),
    ...(by === undefined ? [] : [say("line.by", { at: time(by) })]),
    ...(openEnded ? [say("line.openEnded")] : []),
  ];
}

export const suspended: Rule = ({ workload, maker, stage }) => {
  // A CronJob's last Job may be over, and then it is the CronJob that is suspended.
  const paused = [stage === "idle" ? workload : maker, workload].find(
    (one) => (one.kind === "CronJob" || (one.kind === "Job" && stage !== "idle")) && one.spec.suspend,
  );
  if (!paused || stage === "scheduling") return undefined;
  return {
    code: "job-suspended",
    summary: say("suspended.summary", { name: nameOf(paused) }),
    evidence: [],
    waitingHelps: false,
    remedies: [inGeneral(you(say("suspended.resume")))],
  };
};

export const gated: Rule = ({ pod }) => {
  const gates = pod.spec.schedulingGates?.map(({ name }) => name) ?? [];
  if (gates.length === 0) return undefined;
  return {
    code: "scheduling-gated",
    summary: say("gated.summary", { gates: some(gates) }),
    evidence: [say("gated.evidence")],
    remedies: [staff(say("gated.controller"))],
  };
};

export const kueueWaiting: Rule = ({ pod, maker, snapshot }) => {
  const { namespace } = pod.metadata;
  const queue = [maker, pod].map(({ metadata }) => metadata.labels["kueue.x-k8s.io/queue-name"]).find(Boolean);
  const workloads = snapshot.of("Workload").in(namespace);
  const own = workloads.find(({ metadata }) =>
    metadata.ownerReferences?.some(({ kind, name }) =>
      [maker, pod].some((one) => one.kind === kind && one.metadata.name === name),
    ),
  );
  const isHeld =
    (maker.kind === "Job" && maker.spec.suspend && (queue || own)) ||
    pod.spec.schedulingGates?.some(({ name }) => name.startsWith("kueue.x-k8s.io/"));
  if (!isHeld) return undefined;

  const name = queue ?? own?.spec.queueName ?? "";
  const local = snapshot.of("LocalQueue").get(name, namespace);
  const reason = own && !holds(own, "QuotaReserved") ? conditionOf(own, "QuotaReserved")?.message : undefined;
  const noQueue = !local && snapshot.of("LocalQueue").covers(namespace);
  const never = noQueue || /maximum capacity|doesn't exist|inactive|unavailable/.test(reason ?? "");
  const admitted = snapshot
    .of("Workload")
    .all()
    .filter(
      (other) => local && other.status.admission?.clusterQueue === local.spec.clusterQueue && !holds(other, "Finished"),
    );
  return {
    code: "kueue-waiting",
    summary: say(never ? "kueue.never" : "kueue.summary", { queue: name }),
    evidence: [
      ...(noQueue ? [say("kueue.noQueue", { queue: name })] : []),
      ...(local ? [say("kueue.clusterQueue", { name: local.spec.clusterQueue })] : []),
      ...(reason ? [confidential(namespace, say("kueue.says", { text: abridged(reason) }))] : []),
      ...(admitted.length > 0 ? [say("quota.usedBy", { owners: admitted.slice(0, 5).map(ownerName) })] : []),
    ],
    waitingHelps: !never,
    remedies: [you(say(never ? "kueue.change" : "kueue.wait")), staff(say("kueue.raise"))],
  };
};

function ownerName(workload: KubeObject): ReturnType<typeof nameOf> {
  const { kind, name } = workload.metadata.ownerReferences?.[0] ?? {
    kind: workload.kind,
    name: workload.metadata.name,
  };
  return nameOf({ kind, metadata: { ...workload.metadata, name } });
}
