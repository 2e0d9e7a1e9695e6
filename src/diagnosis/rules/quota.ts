import {
  chargeOf,
  JOB_COUNT,
  neverFits,
  podsUnder,
  quotaShortfalls,
  type Shortfall,
  unstatedNeeds,
} from "../../fit/quota.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { containersOf } from "../../snapshot/pods.ts";
import { amountOf, showAmount } from "../../snapshot/quantity.ts";
import { groupBy, unique } from "../../util/collections.ts";
import { type Finding, inGeneral, staff, you } from "../finding.ts";
import { noneHasLimit, ownersOf } from "../holders.ts";
import { quoted, some } from "../names.ts";
import type { Inquiry, Rule } from "../rule.ts";

export function shortfallLine(shortfall: Shortfall): Text {
  const { quota, line, requested, used, hard } = shortfall;
  const show = (value: number): string => showAmount(line, value);
  const values = { quota: quota.metadata.name, line, requested: show(requested), hard: show(hard) };
  return neverFits(shortfall) ? say("quota.over", values) : say("quota.short", { ...values, used: show(used) });
}

export const shortfallsOf = ({ pod, held, lacking, maker, snapshot }: Inquiry): Shortfall[] =>
  quotaShortfalls(pod, snapshot, {
    newJob: Boolean(held) || maker.kind === "CronJob",
    pods: held ? Math.max(1, lacking) : 1,
  });

export const quotaExceeded: Rule = (inquiry) => {
  const { snapshot } = inquiry;
  const shortfalls = shortfallsOf(inquiry);
  if (shortfalls.length === 0) return refusedByQuota(inquiry);
  const quota = unique(shortfalls.map((shortfall) => shortfall.quota.metadata.name)).map(code);
  const never = shortfalls.some(neverFits);
  const users = unique(
    shortfalls.flatMap((short) => podsUnder(short.quota, snapshot).filter((other) => chargeOf(other, short.line) > 0)),
  );
  const waiting = users.filter((user) => user.status.phase === "Pending");
  const countsJobs = shortfalls.some(({ line }) => line === JOB_COUNT || line === "count/pods");
  return {
    code: "quota-exceeded",
    summary: say(never ? "quota.neverSummary" : "quota.summary", { quota }),
    evidence: [
      ...shortfalls.map(shortfallLine),
      ...(users.length > 0 ? [say("quota.usedBy", { owners: ownersOf(users, snapshot) })] : []),
      ...(waiting.length > 0 ? [say("quota.countsPending", { owners: ownersOf(waiting, snapshot) })] : []),
      ...(countsJobs ? [say("quota.countsJobs")] : []),
    ],
    waitingHelps: !never,
    openEnded: noneHasLimit(users, snapshot),
    remedies: [you(say(never ? "quota.askLess" : "quota.freeSome")), staff(say("quota.raise", { quota }))].map(
      inGeneral,
    ),
  };
};

/**
 * Reports a quota refusal that cannot be reproduced, because the quota cannot be seen or a webhook enlarges the pod.
 */
function refusedByQuota({ pod, refusal = "", snapshot }: Inquiry): Finding | undefined {
  const { namespace } = pod.metadata;
  const [, name, requested] = /exceeded quota: (\S+), requested: (\S+),/.exec(refusal) ?? [];
  if (!name || !requested) return undefined;
  const quota = snapshot.of("ResourceQuota").get(name, namespace);
  const stillShort = requested.split(",").some((pair) => {
    const [line = "", quantity] = pair.split("=");
    const [used, hard] = [quota?.status.used[line], quota?.spec.hard[line]];
    const asked = amountOf(line, quantity);
    return hard !== undefined && asked > chargeOf(pod, line) && asked + amountOf(line, used) > amountOf(line, hard);
  });
  if (snapshot.of("ResourceQuota").covers(namespace) && !stillShort) return undefined;
  return {
    code: "quota-exceeded",
    summary: say("quota.summary", { quota: code(name) }),
    evidence: [quoted(namespace, refusal.replace(/^.*(?=exceeded quota)/s, ""))],
    remedies: [you(say("quota.askLess")), staff(say("quota.raise", { quota: code(name) }))],
  };
}

export const quotaNeedsRequests: Rule = ({ pod, refusal = "", snapshot }) => {
  const { namespace } = pod.metadata;
  // A pod that was refused for its size has stated all that it must, if only through defaults that are out of view.
  const needs = refusal.includes("exceeded quota") ? [] : unstatedNeeds(pod, snapshot);
  const refusedBy = /failed quota: (\S+): must specify/.exec(refusal)?.[1];
  const added = unique([...refusal.matchAll(/ for: ([\w,-]+)/g)].flatMap(([, names = ""]) => names.split(","))).filter(
    (container) => !containersOf(pod.spec).some(({ name }) => name === container),
  );
  if (refusedBy && added.length > 0 && pod.spec.containers.length > 0)
    return {
      code: "quota-needs-requests",
      summary: say("quota.needsRequests", { quota: refusedBy }),
      evidence: [say("quota.addedContainers", { containers: some(added) }), quoted(namespace, refusal)],
      waitingHelps: false,
      remedies: [you(say("quota.patchAdded", { containers: some(added) })), staff(say("quota.addDefaults"))],
    };
  const isJudged = snapshot.of("ResourceQuota").covers(namespace) && pod.spec.containers.length > 0;
  const name = needs[0]?.quota.metadata.name ?? (isJudged ? undefined : refusedBy);
  if (!name) return undefined;
  const lines = [...groupBy(needs, ({ containers }) => containers.join()).values()].map((same) =>
    say("quota.unstated", {
      containers: some(same[0].containers),
      lines: unique(same.map(({ line }) => line)).map(code),
    }),
  );
  return {
    code: "quota-needs-requests",
    summary: say("quota.needsRequests", { quota: name }),
    evidence: lines.length > 0 ? lines : [quoted(namespace, refusal)],
    waitingHelps: false,
    remedies: [inGeneral(you(say("quota.stateThem")))],
  };
};
