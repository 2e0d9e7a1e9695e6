import { misfitsOf } from "../../fit/fit.ts";
import { confidential, joined, say, type Text } from "../../locales/phrase.ts";
import { claimOn, claimsOf, deviceClassesOf, devicesOn, podsUsing } from "../../snapshot/devices.ts";
import { maxBy, unique } from "../../util/collections.ts";
import { nearMiss } from "../../util/near-miss.ts";
import { inGeneral, staff, you } from "../finding.ts";
import { ownersOf } from "../holders.ts";
import { fullNameOf, nodeNames, quoted, some } from "../names.ts";
import { schedulersWords } from "../partial-view.ts";
import type { Inquiry, Rule } from "../rule.ts";

export const deviceClaim: Rule = (inquiry) => {
  const { pod, closest, snapshot } = inquiry;
  const { namespace } = pod.metadata;
  const claims = claimsOf(pod, snapshot);
  if (claims.length === 0) return undefined;
  const classes = unique(claims.flatMap(deviceClassesOf));
  const classLines = classes.length > 0 ? [say("device.classes", { classes: some(classes) })] : [];
  const lasting = { code: "device-claim", waitingHelps: false } as const;

  const [missing] = closest.flatMap((nodeFit) => misfitsOf(nodeFit, "device-object"));
  if (missing) {
    const { kind, name } = missing;
    const others =
      kind === "DeviceClass"
        ? snapshot.of(kind).all()
        : [...snapshot.of("ResourceClaim").in(namespace), ...snapshot.of("ResourceClaimTemplate").in(namespace)];
    const meant = nearMiss(
      name,
      others.map(({ metadata }) => metadata.name),
    );
    const evidence = [
      ...(meant ? [say("missing.meant", { meant })] : []),
      ...(kind === "DeviceClass" ? [] : classLines),
    ];
    return {
      ...lasting,
      summary: say("device.missing", { kind, name }),
      evidence,
      remedies: [you(say("device.correct", { kind }))],
    };
  }

  const shortages = closest.flatMap((nodeFit) => misfitsOf(nodeFit, "device"));
  const best = maxBy(shortages, ({ allocatable }) => allocatable);
  if (best && best.requested <= best.allocatable) {
    const summary = say("device.busy", { deviceClass: best.deviceClass });
    return {
      code: "device-claim",
      summary,
      evidence: claimLines(inquiry),
      waitingHelps: true,
      remedies: [inGeneral(you(say("device.wait")))],
    };
  }
  if (best) {
    const summary = say("device.tooFew", {
      deviceClass: best.deviceClass,
      requested: best.requested,
      max: best.allocatable,
    });
    return { ...lasting, summary, evidence: [], remedies: [staff(say("device.driver"))] };
  }

  const elsewhere = closest.filter((nodeFit) => misfitsOf(nodeFit, "device-elsewhere").length > 0);
  const complaint = [
    schedulersWords(pod),
    ...(claims.some(({ spec }) => !spec) ? snapshot.eventsAbout(pod).map(({ message }) => message) : []),
  ].find((text) => /cannot allocate all claims|device class|resource ?claim/i.test(text));
  if (elsewhere.length === 0 && !complaint) return undefined;
  // Without any slice in view, the driver may simply publish none.
  const noSlices = snapshot.of("ResourceSlice").all().length === 0;
  return {
    code: "device-claim",
    summary: say("device.summary", { claims: some(claims.map(({ name }) => name)) }),
    evidence: [
      ...classLines,
      ...(elsewhere.length > 0 ? [say("device.elsewhere", { nodes: nodeNames(elsewhere) })] : []),
      ...(noSlices ? [say("device.noSlices")] : claimLines(inquiry)),
      ...(complaint ? [quoted(namespace, complaint)] : []),
    ],
    remedies: [staff(say("device.driver"))],
  };
};

function claimLines({ closest, snapshot }: Inquiry): Text[] {
  const nodes = closest.length > 0 ? closest.map(({ node }) => node) : snapshot.nodes;
  const claims = unique(
    nodes
      .flatMap(({ metadata }) => devicesOn(metadata.name, snapshot))
      .flatMap((device) => claimOn(device, snapshot) ?? []),
  );
  const lines = claims.slice(0, 6).map((claim) => {
    const users = podsUsing(claim, snapshot);
    const count = claim.status.allocation?.devices.results.length ?? 0;
    const owners = users.length > 0 ? confidential(claim.metadata.namespace, ownersOf(users, snapshot)) : undefined;
    return joined(" · ", say("device.holds", { name: fullNameOf(claim), count }), owners);
  });
  return claims.length > 6 ? [...lines, say("list.more", { count: claims.length - 6 })] : lines;
}
