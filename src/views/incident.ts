import { some } from "../diagnosis/names.ts";
import { MAX_ATTEMPTS } from "../domain/run.ts";
import { commandsFor, faultLines, isWarning } from "../incidents/describe.ts";
import { type Incident, isActive } from "../incidents/incident.ts";
import { atMost, code, duration, joined, say, type Text, time } from "../locales/phrase.ts";
import { groupBy, present } from "../util/collections.ts";
import type { Card, Section } from "./card.ts";

/** A group's name, or undefined for staff. */
type Recipient = string | undefined;

/** A group hears of no other group's namespace. */
const faultsFor = ({ kind, faults }: Incident, recipient: Recipient): Incident["faults"] =>
  kind === "namespace" && recipient !== undefined ? faults.filter(({ subject }) => subject === recipient) : faults;

function forStaff({ faults, audience, kind }: Incident): Section {
  const active = faults.filter(isActive);
  const evidence = [
    ...groupBy(
      active.filter(({ detail }) => detail),
      ({ detail, subject }) => detail.replaceAll(subject, "…"),
    ).values(),
  ];
  const told = Object.keys(audience);
  return {
    lines: [
      ...atMost(
        5,
        evidence.map((same) =>
          joined(" ", "•", joined(": ", some(same.map(({ subject }) => subject)), code(same[0].detail))),
        ),
      ),
      say(`staffShould.${kind}`),
      ...active.slice(0, 1).flatMap(commandsFor).map(code),
      told.length > 0 ? say("incident.told", { groups: some(told, 8) }) : say("incident.toldNobody"),
    ],
  };
}

function forGroup({ kind, audience }: Incident, group: string): Section {
  const hit = audience[group] ?? [];
  const [runs, others] = [true, false].map((isRun) => hit.filter((name) => name.startsWith("run-") === isRun));
  return {
    lines: present<Text>(
      runs?.length ? say("incident.runsHit", { runs: some(runs, 8), max: MAX_ATTEMPTS.plain }) : undefined,
      others?.length ? say("incident.workloadsHit", { names: some(others, 8) }) : undefined,
      kind === "nodes" && hit.length === 0 && say("incident.nothingHit"),
      say(`botWill.${kind}`),
      say("incident.doNotRetry"),
    ),
  };
}

/** Each incident has one message, which is edited as the incident changes. */
export function incidentCard(incident: Incident, recipient: Recipient): Card {
  const { kind, since, gpusLeft, calmSince, endedAt } = incident;
  const faults = faultsFor(incident, recipient);
  const title = joined(" ", isWarning(kind) ? "🟡" : "🔴", say(`incidentTitle.${kind}`));
  if (calmSince !== undefined) {
    const state =
      endedAt === undefined
        ? say("incident.calm", { since: time(calmSince) })
        : say("incident.over", { at: time(endedAt) });
    return {
      tone: "neutral",
      title,
      sections: [
        { lines: [state] },
        { heading: say("incident.whatHappened", { since: time(since) }), lines: faultLines(faults) },
      ],
    };
  }
  const past = faults.filter((fault) => !isActive(fault)).map(({ subject }) => subject);
  const lines = present<Text>(
    ...faultLines(faults.filter(isActive)),
    !isWarning(kind) && say("incident.since", { since: time(since) }),
    past.length > 0 && say("incident.past", { names: some(past) }),
    gpusLeft !== undefined && say("incident.gpusLeft", { gpus: gpusLeft }),
  );
  return {
    tone: isWarning(kind) ? "waiting" : "bad",
    title,
    sections: [{ lines }, recipient === undefined ? forStaff(incident) : forGroup(incident, recipient)],
  };
}

/** This card makes sense on its own, since a channel may have missed the incident's start. */
export function recoveryCard(incident: Incident, endedAt: number, recipient: Recipient): Card {
  const { kind, since } = incident;
  const faults = faultsFor(incident, recipient);
  const removal = kind === "namespace" ? "groupsRemoved" : "removed";
  const [removed, mended] = [true, false].map((gone) =>
    faults.filter(({ state }) => (state === "removed") === gone).map(({ subject }) => subject),
  );
  const hasNames = !["api", "store", "disk", "credentials", "login", "expiry"].includes(kind);
  const lines = present<Text>(
    !isWarning(kind) &&
      say(kind === "api" ? "recovery.unreachableFor" : "recovery.lasted", {
        lasted: duration(endedAt - since),
        since: time(since),
      }),
    hasNames && mended?.length ? say("recovery.mended", { names: some(mended), count: mended.length }) : undefined,
    removed?.length ? say(`recovery.${removal}`, { names: some(removed) }) : undefined,
    recipient !== undefined && say("recovery.runs"),
  );
  return {
    tone: "good",
    title: joined(" ", "🟢", say(`recoveryTitle.${mended?.length ? kind : removal}`)),
    sections: [{ lines }],
  };
}

export function historyCard(incidents: readonly Incident[]): Card {
  const sections = incidents.map(({ kind, since, endedAt, faults, audience }) => ({
    heading: joined(" ", endedAt === undefined ? "🔴" : "🟢", say(`incidentTitle.${kind}`)),
    lines: present<Text>(
      endedAt === undefined
        ? say("history.open", { since: time(since) })
        : say("recovery.lasted", { since: time(since), lasted: duration(endedAt - since) }),
      !["api", "store"].includes(kind) && some(faults.map(({ subject }) => subject)),
      Object.keys(audience).length > 0 && say("incident.told", { groups: some(Object.keys(audience)) }),
    ),
  }));
  return {
    tone: "neutral",
    title: say("history.title"),
    sections: sections.length > 0 ? sections : [{ lines: [say("history.none")] }],
    overflow: "incidents.txt",
  };
}
