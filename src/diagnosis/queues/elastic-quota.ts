import { isPlaced } from "../../snapshot/pods.ts";
import type { Rule } from "../rule.ts";
import { overQueueQuota } from "./findings.ts";
import { schedulerSays, verdictsOn } from "./pod-group.ts";

/** The scheduler plugins' ElasticQuota is a queue for each namespace. */
export const elasticQuota: Rule = ({ pod, snapshot }) => {
  const words = verdictsOn(pod, snapshot).find((one) => /ElasticQuota .*is more than/.test(one));
  if (!words) return undefined;
  const { namespace } = pod.metadata;
  const users = snapshot.of("Pod").in(namespace).filter(isPlaced);
  const never = users.length === 0 && words.includes("than Max");
  const evidence = [schedulerSays(pod, words)];
  return overQueueQuota({ queue: namespace, setting: "ElasticQuota", never, users, evidence }, snapshot);
};
