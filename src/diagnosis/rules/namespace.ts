import { say } from "../../locales/phrase.ts";
import { isNamespaceGone } from "../../snapshot/namespaces.ts";
import { isFinished, mainStatusOf } from "../../snapshot/pods.ts";
import { staff } from "../finding.ts";
import type { Rule } from "../rule.ts";

/** A pod that had ended by itself keeps its own cause. */
export const namespaceMissing: Rule = ({ pod, refusal = "", snapshot }) => {
  const { namespace } = pod.metadata;
  const wasRefused = /namespaces "[^"]+" not found|because it is being terminated/.test(refusal);
  const endedByItself = !pod.metadata.deletionTimestamp && (isFinished(pod) || mainStatusOf(pod)?.state.terminated);
  if (endedByItself || !(wasRefused || isNamespaceGone(namespace, snapshot))) return undefined;
  return {
    code: "namespace-missing",
    summary: say("namespace.summary", { namespace }),
    evidence: [],
    waitingHelps: false,
    remedies: [staff(say("staffShould.namespace"), `kubectl create namespace ${namespace}`)],
  };
};
