import { duration, say, type Text } from "../../../locales/phrase.ts";
import { conditionOf } from "../../../snapshot/objects/common.ts";
import type { Snapshot } from "../../../snapshot/snapshot.ts";
import { MINUTE } from "../../../util/duration.ts";
import { nearMiss } from "../../../util/near-miss.ts";
import { staff, you } from "../../finding.ts";
import { says, type Verdict } from "./verdict.ts";

/** Judges whether the LocalQueue and its ClusterQueue exist and take work. */
export function aboutQueues(queue: string, namespace: string, reason: string, snapshot: Snapshot): Verdict | undefined {
  const locals = snapshot.of("LocalQueue");
  const local = locals.get(queue, namespace);
  if (!local && (locals.covers(namespace) || /LocalQueue \S* ?doesn't exist/.test(reason))) {
    const names = locals.in(namespace).map(({ metadata }) => metadata.name);
    const meant = nearMiss(queue, names) ?? (names.length === 1 ? names[0] : undefined);
    return {
      summary: say("kueue.noQueue", { queue }),
      waitingHelps: false,
      remedies: [
        you(meant ? say("kueue.useQueue", { meant }) : say("queue.nameAnother")),
        staff(say("queue.create", { queue })),
      ],
    };
  }
  const name = local?.spec.clusterQueue ?? /ClusterQueue (\S+) (is|doesn't) /.exec(reason)?.[1] ?? queue;
  const inactive = [snapshot.of("ClusterQueue").get(name), local]
    .map((one) => one && conditionOf(one, "Active"))
    .find((active) => active?.status === "False");
  if (reason.includes("match ClusterQueue selector"))
    return {
      summary: say("kueue.notSelected", { name, namespace }),
      waitingHelps: false,
      remedies: [staff(say("kueue.select", { name }))],
    };
  if (!inactive && !/Queue \S+ (is inactive|doesn't exist)|Queue is stopped/.test(reason)) return undefined;
  return {
    summary: say("kueue.inactive", { queue, name }),
    waitingHelps: false,
    evidence: inactive ? [says(namespace, `${inactive.reason}: ${inactive.message}`)] : [],
    remedies: [staff(activating(name, `${inactive?.reason} ${inactive?.message} ${reason}`))],
  };
}

function activating(name: string, words: string): Text {
  if (/doesn't exist|DoesNotExist/.test(words)) return say("kueue.supply", { kind: "ClusterQueue", lacking: name });
  const [, kind, lacking] = /(ResourceFlavor|AdmissionCheck)\(s\): \[?([\w.-]*\w)/.exec(words) ?? [];
  if (kind && lacking) return say("kueue.supply", { kind, lacking });
  return say(/stopped/i.test(words) ? "kueue.activate" : "kueue.lookAtQueue", { name });
}

export const unattended = (age: number, namespace: string, snapshot: Snapshot): Verdict | undefined =>
  age > 2 * MINUTE && age < snapshot.now && snapshot.of("Workload").covers(namespace)
    ? {
        summary: say("kueue.unattended", { age: duration(age) }),
        waitingHelps: false,
        remedies: [staff(say("kueue.checkController"))],
      }
    : undefined;
