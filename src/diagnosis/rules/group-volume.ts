import { groupClaimOf, HOSTNAME, VOLUME_LABEL } from "../../domain/storage.ts";
import { usersOfClaim } from "../../fit/filters/volumes.ts";
import { fit, type NodeFit, passesWithTime } from "../../fit/fit.ts";
import type { Misfit } from "../../fit/misfit.ts";
import { say } from "../../locales/phrase.ts";
import { gpusOf, holdsResources } from "../../snapshot/pods.ts";
import { present } from "../../util/collections.ts";
import { type Finding, staff } from "../finding.ts";
import { ownersOf } from "../holders.ts";
import { nodeNames } from "../names.ts";
import type { Inquiry } from "../rule.ts";

/** Finds that the group's own volume keeps a pod from nodes that would take it. */
export function tiedByGroupVolume({ pod, meant, snapshot }: Inquiry): Finding | undefined {
  const claim = groupClaimOf(pod);
  if (!claim) return undefined;
  const users = usersOfClaim(claim, pod.metadata, snapshot).filter(holdsResources);
  const isLasting = (misfit: Misfit): boolean => misfit.reason === "volume" && misfit.claim === claim;
  const isOfVolume = (misfit: Misfit): boolean =>
    isLasting(misfit) ||
    (misfit.reason === "affinity" && misfit.selector.startsWith(VOLUME_LABEL)) ||
    (misfit.reason === "selector" && misfit.requirement.key === HOSTNAME && users.length > 0);
  const barredBut = (isExcused: (misfit: Misfit) => boolean): NodeFit[] =>
    meant.filter(
      ({ misfits }) => misfits.some(isOfVolume) && misfits.every((one) => isOfVolume(one) || isExcused(one)),
    );

  const mayWait = meant.some(({ misfits }) => misfits.every(passesWithTime));
  // While every node is busy anyway, the volume is not the reason.
  const barred = barredBut(mayWait ? () => false : passesWithTime);
  if (barred.length === 0) return undefined;
  const isForGood = barred.every(({ misfits }) => misfits.some(isLasting));
  const homes = fit(pod, snapshot).filter(({ misfits }) => !misfits.some(isOfVolume));
  const values = { nodes: nodeNames(barred), home: homes.length > 0 ? nodeNames(homes) : "–" };
  const waitingHelps = mayWait || !isForGood;
  return {
    code: "volume-node-conflict",
    summary: say(mayWait && gpusOf(pod) > 0 ? "data.gpuFree" : "data.elsewhere", values),
    evidence: present(
      isForGood ? say("data.tied", { claim }) : say("data.attached", { claim, owners: ownersOf(users, snapshot) }),
    ),
    waitingHelps,
    remedies: [staff(say("data.share"))],
    overrides: ["pod-affinity", "selector-mismatch"],
  };
}
