import { some } from "../diagnosis/names.ts";
import type { Report } from "../domain/problem-report.ts";
import { code, joined, say, time, user } from "../locales/phrase.ts";
import { present, unique } from "../util/collections.ts";
import { type Card, note } from "./card.ts";

/** Merges similar reports into one message for staff, newest first, with the diagnosis of the newest. */
export function problemCard(reports: readonly Report[]): Card {
  const newest = reports.toReversed();
  const diagnosed = newest.find(({ diagnosis }) => diagnosis.length > 0);
  const lines = newest.map(({ group, author, at, target, text }) =>
    joined(" · ", user(author), code(group), time(at), target && code(target), text),
  );
  return {
    tone: "waiting",
    title: joined(" · ", joined(" ", "🙋", say("problem.title", { count: reports.length })), newest[0]?.cause),
    sections: [
      { heading: some(unique(reports.map(({ group }) => group)), 8), lines },
      ...(diagnosed
        ? [{ heading: say("why.title", { name: diagnosed.target ?? "" }), lines: diagnosed.diagnosis }]
        : []),
    ],
    overflow: "reports.txt",
  };
}

export function problemSentCard({ target, mergedWith }: { target?: string; mergedWith: number }): Card {
  const sent = target ? say("problem.sentWith", { name: target }) : say("problem.sent");
  return note("good", ...present(sent, mergedWith > 0 && say("problem.merged", { count: mergedWith })));
}
