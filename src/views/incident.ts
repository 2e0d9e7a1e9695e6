import type { Incident } from "../incidents/outage.ts";
import { duration, say, time } from "../locales/phrase.ts";
import { type Card, present } from "./card.ts";

export function outageCard({ since, server, detail }: Incident, forStaff: boolean): Card {
  const lines = forStaff
    ? [say("outage.staffEvidence", { server, detail }), say("outage.staffTry")]
    : [say("outage.advice"), say("outage.runs")];
  return {
    tone: "bad",
    title: say("outage.title"),
    sections: [{ lines: [say("outage.since", { since: time(since) }), ...lines] }],
  };
}

export function recoveryCard({ since }: Incident, endedAt: number, forStaff: boolean): Card {
  const lines = present(
    say("recovery.lasted", { lasted: duration(endedAt - since), since: time(since) }),
    !forStaff && say("recovery.runs"),
  );
  return { tone: "good", title: say("recovery.title"), sections: [{ lines }] };
}
