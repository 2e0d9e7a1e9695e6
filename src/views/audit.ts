import type { Deed } from "../domain/audit-entry.ts";
import { code, joined, say, time, user } from "../locales/phrase.ts";
import { type Card, note } from "./card.ts";
import { csvOf, textCell } from "./csv.ts";

const MARKS = { done: "✅", refused: "⛔", failed: "❌" };

/** The newest few, and all as a file. */
export function auditCard(deeds: readonly Deed[]): Card {
  if (deeds.length === 0) return note("neutral", say("audit.none"));
  const lines = deeds
    .slice(0, 12)
    .map((deed) =>
      joined(
        " · ",
        joined(" ", MARKS[deed.outcome], time(deed.at)),
        deed.user ? user(deed.user) : "gpubot",
        deed.group,
        code(deed.action.slice(0, 90)),
        deed.answer.replace(/(?<=^.{20,}?\.) .*/s, "").slice(0, 120),
      ),
    );
  const rows = deeds.map((deed) => [
    new Date(deed.at).toISOString(),
    ...[deed.user, deed.group, deed.action, deed.outcome, deed.answer].map((text = "") => textCell(text)),
  ]);
  return {
    tone: "neutral",
    title: say("audit.title"),
    sections: [{ lines }],
    files: [{ name: "audit.csv", data: csvOf([["time", "user", "group", "action", "outcome", "answer"], ...rows]) }],
  };
}
