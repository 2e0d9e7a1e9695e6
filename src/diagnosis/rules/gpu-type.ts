import type { MisfitOf } from "../../fit/misfit.ts";
import { say } from "../../locales/phrase.ts";
import { gpuTypeOf, kindsMeeting } from "../../snapshot/gpu-type.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { present } from "../../util/collections.ts";
import { you } from "../finding.ts";
import { gpuOffers, offerList } from "../gpu-offers.ts";
import { unmetSelectors } from "../node-fits.ts";
import type { Rule } from "../rule.ts";

/** Whether the requirement comes from a run's `gpu-type`, and not from its group's pool or from a reserved node. */
export const isOfGpuType = (pod: Pod, { requirement: { key } }: MisfitOf<"selector">): boolean =>
  gpuTypeOf(pod) !== undefined && key !== "metadata.name" && !(key in (pod.spec.nodeSelector ?? {}));

export const gpuTypeAbsent: Rule = ({ pod, closest, snapshot }) => {
  const type = gpuTypeOf(pod);
  if (!type || !closest.flatMap(unmetSelectors).some((gap) => isOfGpuType(pod, gap))) return undefined;
  const offers = gpuOffers(pod.spec, snapshot);
  const suited = kindsMeeting(type, offers);
  if (suited.some(({ perNode }) => perNode > 0)) return undefined;
  const absent = { code: "selector-mismatch", evidence: [], waitingHelps: suited.length > 0 } as const;
  if (suited.length > 0) return { ...absent, summary: say("gpuType.toBeAdded", { type }), remedies: [] };
  return {
    ...absent,
    summary: say("gpuType.gone", { type }),
    evidence: present(offers.length > 0 && say("gpuType.offered", { offers: offerList(offers) })),
    remedies: [you(say("gpuType.another"))],
  };
};
