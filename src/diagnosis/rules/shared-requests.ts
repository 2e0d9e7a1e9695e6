import { misfitsOf } from "../../fit/fit.ts";
import { code, say } from "../../locales/phrase.ts";
import { requestsOf, usesHami } from "../../snapshot/pods.ts";
import { HAMI, isHamiOnly, sharersAmong } from "../../snapshot/shared-cards.ts";
import { inGeneral, type Remedy, staff, you } from "../finding.ts";
import { amount, nodeNames } from "../names.ts";
import { outlookOf } from "../node-fits.ts";
import type { Inquiry, Rule } from "../rule.ts";

// These rules find requests that the cluster's way of sharing GPUs does not allow.

export const askingForOne = (resource: string, { isRun, hasManifest }: Inquiry): Remedy =>
  you(say("fix.less", { amount: isRun && !hasManifest ? code("gpus: 1") : amount(resource, 1) }));

export const severalShares: Rule = (inquiry) => {
  const strict = inquiry.closest.filter(({ misfits }) => misfits.some(({ reason }) => reason === "one-share"));
  const [misfit] = strict.flatMap((nodeFit) => misfitsOf(nodeFit, "one-share"));
  if (!misfit) return undefined;
  return {
    code: "request-too-large",
    summary: say("oneShare.summary", { nodes: nodeNames(strict) }),
    evidence: [say("oneShare.noGain")],
    waitingHelps: outlookOf(inquiry.closest),
    remedies: [inGeneral(askingForOne(misfit.resource, inquiry))],
  };
};

export const throughHami = (): Remedy[] => [you(say("noHami.name")), staff(say("noHami.webhook"))];

export const hamiBypassed: Rule = ({ pod, closest: [nearest], snapshot }) => {
  const resources = nearest ? misfitsOf(nearest, "resource").filter(({ resource }) => isHamiOnly(resource)) : [];
  if (resources.length === 0) return undefined;
  const isInstalled =
    sharersAmong(snapshot.nodes).has(HAMI) ||
    snapshot
      .of("Pod")
      .all()
      .some(({ metadata }) => /hami.*-(scheduler|device-plugin)/.test(metadata.name));
  const names = Object.keys(requestsOf(pod)).filter(isHamiOnly).map(code);
  return {
    code: "gpu-resource-name",
    summary: say(isInstalled ? "noHami.bypassed" : "noHami.absent", { names }),
    evidence: [say("noHami.scheduler", { name: pod.spec.schedulerName ?? "default-scheduler" })],
    waitingHelps: false,
    remedies: !isInstalled
      ? [you(say("noHami.remove", { names }))]
      : usesHami(pod)
        ? [staff(say("noHami.ignore", { names }))]
        : throughHami(),
  };
};
