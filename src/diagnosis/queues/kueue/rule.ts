import { say } from "../../../locales/phrase.ts";
import { createdAt, holds } from "../../../snapshot/objects/common.ts";
import { outlineOf } from "../../../snapshot/operators/index.ts";
import { type AnyWorkload, isCustom, isOwnedBy, ownersAbove } from "../../../snapshot/ownership.ts";
import { present } from "../../../util/collections.ts";
import type { Rule } from "../../rule.ts";
import { aboutQueues, unattended } from "./queues.ts";
import { aboutQuota } from "./quota.ts";
import { reasonOf, says } from "./verdict.ts";
import { aboutWorkload } from "./workload.ts";

const isSuspended = (object: AnyWorkload): boolean =>
  isCustom(object) ? outlineOf(object).state === "suspended" : object.kind === "Job" && object.spec.suspend === true;

export const kueueWaiting: Rule = ({ pod, maker, snapshot }) => {
  const { namespace, labels } = pod.metadata;
  const chain = [pod, maker, ...ownersAbove(maker, snapshot)];
  const isGated = pod.spec.schedulingGates?.some(({ name }) => name.startsWith("kueue.x-k8s.io/"));
  if (!isGated && !chain.some(isSuspended)) return undefined;
  const own = snapshot
    .of("Workload")
    .in(namespace)
    .filter((workload) => !holds(workload, "Finished"))
    .find(
      (workload) =>
        workload.metadata.name === labels["kueue.x-k8s.io/pod-group-name"] ||
        chain.some((one) => isOwnedBy(workload, one)),
    );
  const labelled = chain.map(({ metadata }) => metadata.labels["kueue.x-k8s.io/queue-name"]).find(Boolean);
  if (!isGated && !labelled && !own) return undefined;

  const queue = labelled ?? own?.spec.queueName ?? "";
  const local = snapshot.of("LocalQueue").get(queue, namespace);
  const reason = own && reasonOf(own);
  const age = snapshot.now - Math.max(...chain.map(createdAt));
  const {
    summary,
    waitingHelps,
    evidence = [],
    remedies,
  } = (own && aboutWorkload(own, queue)) ??
  aboutQueues(queue, namespace, reason ?? "", snapshot) ??
  (own ? undefined : unattended(age, namespace, snapshot)) ??
  aboutQuota(own, queue, local?.spec.clusterQueue ?? "", snapshot);
  return {
    code: "kueue-waiting",
    summary,
    evidence: present(
      ...evidence,
      reason && says(namespace, reason),
      local && say("kueue.clusterQueue", { name: local.spec.clusterQueue }),
    ),
    waitingHelps,
    remedies,
  };
};
