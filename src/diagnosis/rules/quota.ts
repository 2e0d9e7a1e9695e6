import { chargeOf, JOB_COUNT, neverFits, podsUnder, quotaShortfalls, type Shortfall } from "../../fit/quota.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { unique } from "../../model/collections.ts";
import { showAmount } from "../../model/quantity.ts";
import { staff, you } from "../finding.ts";
import { ownersOf } from "../holders.ts";
import type { Rule } from "../rule.ts";

export function shortfallLine(shortfall: Shortfall): Text {
  const { quota, line, requested, used, hard } = shortfall;
  const show = (value: number): string => showAmount(line, value);
  const values = { quota: quota.metadata.name, line, requested: show(requested), hard: show(hard) };
  return neverFits(shortfall) ? say("quota.over", values) : say("quota.short", { ...values, used: show(used) });
}

export const quotaExceeded: Rule = ({ pod, stage, held, snapshot }) => {
  const shortfalls = stage === "admission" ? quotaShortfalls(pod, snapshot, { newJob: Boolean(held) }) : [];
  if (shortfalls.length === 0) return [];
  const quota = unique(shortfalls.map((shortfall) => shortfall.quota.metadata.name)).map(code);
  const never = shortfalls.some(neverFits);
  const users = unique(
    shortfalls.flatMap((short) => podsUnder(short.quota, snapshot).filter((other) => chargeOf(other, short.line) > 0)),
  );
  const countsJobs = shortfalls.some(({ line }) => line === JOB_COUNT);
  return [
    {
      code: "quota-exceeded",
      summary: say(never ? "quota.neverSummary" : "quota.summary", { quota }),
      evidence: [
        ...shortfalls.map(shortfallLine),
        ...(users.length > 0 ? [say("quota.usedBy", { owners: ownersOf(users, snapshot) })] : []),
        ...(countsJobs ? [say("quota.countsJobs")] : []),
      ],
      waitingHelps: !never,
      remedies: [you(say(never ? "quota.askLess" : "quota.freeSome")), staff(say("quota.raise", { quota }))],
    },
  ];
};
