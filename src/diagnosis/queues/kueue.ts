import { confidential, say } from "../../locales/phrase.ts";
import { conditionOf, holds, type KubeObject } from "../../snapshot/objects/common.ts";
import { staff, you } from "../finding.ts";
import { abridged, nameOf } from "../names.ts";
import type { Rule } from "../rule.ts";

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
