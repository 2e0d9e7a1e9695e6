import { groupClaimOf } from "../../domain/storage.ts";
import { SELECTED_NODE, suits, usersOfClaim } from "../../fit/filters/volumes.ts";
import { misfitsOf } from "../../fit/fit.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { showRequirement } from "../../snapshot/labels.ts";
import type { VolumeClaim } from "../../snapshot/objects/storage.ts";
import { holdsResources, volumeClaimsOf } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { unique } from "../../util/collections.ts";
import { nearMiss } from "../../util/near-miss.ts";
import { type Finding, staff, you } from "../finding.ts";
import { ownersOf } from "../holders.ts";
import { nodeNames, quoted, some } from "../names.ts";
import { schedulersWords } from "../partial-view.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { tiedByGroupVolume } from "./group-volume.ts";

export const volumeClaims: Rule = (inquiry) => {
  const { pod, closest, snapshot } = inquiry;
  const { namespace } = pod.metadata;
  const states = new Map(
    closest.slice(0, 1).flatMap((nodeFit) => misfitsOf(nodeFit, "claim").map(({ claim, state }) => [claim, state])),
  );
  const claims = snapshot.of("PersistentVolumeClaim");
  const findings = volumeClaimsOf(pod).flatMap((name): Finding[] => {
    const claim = claims.get(name, namespace);
    const lasting = { code: "volume-unbound", waitingHelps: false } as const;
    // The group's volume is staff's to mend.
    const ofStaff = name === groupClaimOf(pod) ? [staff(say("data.check"))] : undefined;
    if (!claim) {
      if (!claims.covers(namespace)) return [];
      if (ofStaff)
        return [{ ...lasting, summary: say("data.noClaim", { claim: name }), evidence: [], remedies: ofStaff }];
      const meant = nearMiss(
        name,
        claims.in(namespace).map(({ metadata }) => metadata.name),
      );
      const evidence = meant ? [say("missing.meant", { meant })] : [];
      return [
        { ...lasting, summary: say("volume.missing", { name }), evidence, remedies: [you(say("volume.create"))] },
      ];
    }
    const users = usersOfClaim(name, pod.metadata, snapshot);
    if (claim.metadata.deletionTimestamp) {
      const evidence =
        users.length > 0
          ? [say("volume.keptBy", { owners: ownersOf(users, snapshot) })]
          : [say("terminating.finalizers", { finalizers: some(claim.metadata.finalizers ?? []) })];
      return [
        {
          ...lasting,
          code: "volume-terminating",
          summary: say("volume.terminating", { name }),
          evidence,
          remedies: ofStaff ?? [you(say("volume.finishDeleting"))],
        },
      ];
    }
    if (states.get(name) === "in-use") {
      const evidence = [say("quota.usedBy", { owners: ownersOf(users.filter(holdsResources), snapshot) })];
      return [
        {
          code: "volume-unbound",
          summary: say("volume.inUse", { name }),
          evidence,
          waitingHelps: true,
          remedies: [you(say("quota.freeSome"))],
        },
      ];
    }
    const provisioning = claim.status.phase === "Pending" && claim.metadata.annotations?.[SELECTED_NODE];
    // If the claim's class cannot be seen, only the scheduler can say whether the claim should be bound by now.
    const refused = claim.status.phase === "Pending" && schedulersWords(pod).includes("unbound immediate");
    if (states.get(name) !== "unbound" && !provisioning && !refused) return [];
    const summary = say(provisioning ? "volume.provisioning" : "volume.unbound", { name });
    return [
      {
        code: "volume-unbound",
        waitingHelps: provisioning ? undefined : false,
        summary,
        evidence: whyUnbound(claim, snapshot),
        remedies: ofStaff ?? [you(say("volume.nameClass")), staff(say("volume.provisioner"))],
      },
    ];
  });
  return findings.length > 0 ? findings : bySchedulersWords(inquiry);
};

function whyUnbound(claim: VolumeClaim, snapshot: Snapshot): Text[] {
  const { storageClassName: name, volumeName, resources, accessModes } = claim.spec;
  const classes = snapshot.of("StorageClass");
  const storageClass = classes.get(name ?? "");
  const known = classes.all().map(({ metadata }) => metadata.name);
  const lines: Text[] = [];
  if (volumeName) lines.push(say("volume.named", { volume: volumeName }));
  else if (!name) lines.push(say("volume.noClass"));
  else if (storageClass) lines.push(say("volume.class", { name, provisioner: storageClass.provisioner }));
  else lines.push(say(classes.covers() ? "volume.unknownClass" : "volume.unseenClass", { name }));
  if (!storageClass && known.length > 0) lines.push(say("volume.classes", { classes: some(known) }));
  const volumes = snapshot.of("PersistentVolume");
  if (volumes.covers() && !volumes.all().some((volume) => suits(volume, claim)))
    lines.push(say("volume.noneSuits", { size: resources.requests["storage"] ?? "", modes: accessModes.map(code) }));
  const event = snapshot.eventsAbout(claim).find(({ reason }) => reason !== "WaitForFirstConsumer");
  return event ? [...lines, quoted(claim.metadata.namespace, event.message)] : lines;
}

/** Even if the claims or classes cannot be seen, these scheduler messages leave no doubt. */
function bySchedulersWords({ pod, snapshot }: Inquiry): Finding | undefined {
  const words = schedulersWords(pod);
  const { namespace } = pod.metadata;
  const seen = snapshot.of("PersistentVolumeClaim").covers(namespace) && snapshot.of("StorageClass").covers();
  const ephemeral = pod.spec.volumes?.some((volume) => volume.ephemeral);
  if (
    (seen && !ephemeral) ||
    !/unbound immediate|persistentvolumeclaim "|available persistent volumes to bind/.test(words)
  )
    return undefined;
  return {
    code: words.includes("is being deleted") ? "volume-terminating" : "volume-unbound",
    summary: say("volume.notUsable", { claims: some(volumeClaimsOf(pod)) }),
    evidence: [quoted(namespace, words)],
    waitingHelps: false,
    remedies: [you(say("volume.describe"), `kubectl describe pvc -n ${namespace}`)],
  };
}

export const volumeNodeConflict: Rule = (inquiry) => tiedByGroupVolume(inquiry) ?? tiedByClaim(inquiry);

function tiedByClaim({ pod, closest, fitsNowhere, snapshot }: Inquiry): Finding | undefined {
  const nodes = closest.filter((nodeFit) => misfitsOf(nodeFit, "volume").length > 0);
  const gaps = nodes.flatMap((nodeFit) => misfitsOf(nodeFit, "volume"));
  const remedies = [you(say("volume.copy")), staff(say("volume.addNode"))];
  const [first] = gaps;
  if (!first) {
    const words = schedulersWords(pod);
    if (
      fitsNowhere ||
      snapshot.of("PersistentVolume").covers() ||
      !/PersistentVolume's node affinity|volume node affinity conflict/.test(words)
    )
      return undefined;
    const summary = say("volume.elsewhere", { claims: some(volumeClaimsOf(pod)) });
    return {
      code: "volume-node-conflict",
      summary,
      evidence: [quoted(pod.metadata.namespace, words)],
      waitingHelps: false,
      remedies,
    };
  }
  const { requirement, claim } = first;
  const volume = snapshot.of("PersistentVolumeClaim").get(claim, pod.metadata.namespace)?.spec.volumeName ?? claim;
  const values = unique(gaps.flatMap((gap) => (gap.requirement.key === requirement.key && gap.actual) || []));
  return {
    code: "volume-node-conflict",
    summary: say("volume.elsewhere", { claims: some(unique(gaps.map((gap) => gap.claim))) }),
    evidence: [
      say("volume.tied", { volume, requirement: showRequirement(requirement) }),
      say("volume.nodesAre", { nodes: nodeNames(nodes), values: values.length > 0 ? some(values) : "–" }),
    ],
    waitingHelps: false,
    remedies,
  };
}
