import { type Run, willResume } from "../domain/run.ts";
import { duration, joined, say, type Text, time, user } from "../locales/phrase.ts";
import { SECOND } from "../util/duration.ts";
import { type Card, note } from "./card.ts";
import { nameOfRun } from "./run.ts";
import { overrunLine } from "./training.ts";

/** The warning comes a fifth of the time limit before the end, and five minutes at most. A very short run gets none. */
export function isWarningDue(run: Run, deadline: number, now: number): boolean {
  const limit = run.spec.timeLimitSeconds * SECOND;
  return (
    !willResume(run) && limit >= 30 * SECOND && now >= deadline - Math.min(limit / 5, 300 * SECOND) && now < deadline
  );
}

/** `offer` is how many more seconds the run may have. */
function ping(run: Run, icon: string, text: Text, offer: number | undefined): Card {
  const id = `${run.id}.${run.spec.timeLimitSeconds + (offer ?? 0)}`;
  return {
    tone: "waiting",
    sections: [{ lines: [joined(" ", icon, user(run.author), nameOfRun(run), "·", text)] }],
    buttons: offer
      ? [{ id, action: "extend", label: say("extend.button", { more: duration(offer * SECOND) }), style: "primary" }]
      : [],
    ping: run.author,
  };
}

export const warningPing = (run: Run, deadline: number, offer?: number): Card =>
  ping(run, "⏰", say("card.endsSoon", { at: time(deadline) }), offer);

/** This warning comes as soon as the run's own progress shows that it will not finish in time. */
export const overrunPing = (run: Run, needs: number, offer?: number): Card =>
  ping(run, "⚠️", overrunLine(run, needs), offer);

export function extendedCard({ id, spec, attempt: { startedAt } }: Run): Card {
  const limit = spec.timeLimitSeconds * SECOND;
  return note(
    "good",
    startedAt === undefined
      ? say("extend.done", { id, limit: duration(limit) })
      : say("extend.doneUntil", { id, limit: duration(limit), at: time(startedAt + limit) }),
  );
}
