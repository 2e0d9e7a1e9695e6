import type { AuditEntry } from "../domain/audit-entry.ts";
import { code, joined, say, time, user } from "../locales/phrase.ts";
import { type Card, note } from "./card.ts";
import { csvOf, textCell } from "./csv.ts";

const MARKS = { done: "✅", refused: "⛔", failed: "❌" };

/** The newest few, and all as a file. */
export function auditCard(entries: readonly AuditEntry[]): Card {
  if (entries.length === 0) return note("neutral", say("audit.none"));
  const lines = entries
    .slice(0, 12)
    .map((entry) =>
      joined(
        " · ",
        joined(" ", MARKS[entry.outcome], time(entry.at)),
        entry.user ? user(entry.user) : "gpubot",
        entry.group,
        code(entry.action.slice(0, 90)),
        entry.answer.replace(/(?<=^.{20,}?\.) .*/s, "").slice(0, 120),
      ),
    );
  const rows = entries.map((entry) => [
    new Date(entry.at).toISOString(),
    ...[entry.user, entry.group, entry.action, entry.outcome, entry.answer].map((text = "") => textCell(text)),
  ]);
  return {
    tone: "neutral",
    title: say("audit.title"),
    sections: [{ lines }],
    files: [{ name: "audit.csv", data: csvOf([["time", "user", "group", "action", "outcome", "answer"], ...rows]) }],
  };
}
