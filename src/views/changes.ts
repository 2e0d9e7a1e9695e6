import type { Cancelled, Changed, CleanupQuestion, DeletionQuestion, Particulars } from "../answers/changes.ts";
import type { SweepChange } from "../answers/sweeps.ts";
import { isStopPending, type Run } from "../domain/run.ts";
import { duration, joined, say, type Text, time } from "../locales/phrase.ts";
import { KEEP_LABEL } from "../scheduler/leftovers.ts";
import { present } from "../util/collections.ts";
import { type Button, type Card, note } from "./card.ts";
import { sweepChangeCard } from "./sweep.ts";

const QUESTIONS = { fix: "fixed.confirmDelete", replace: "fixed.confirmCopy" } as const;

const confirmButton = (id: string): Button => ({ action: "confirm", id, label: say("button.delete"), style: "danger" });

const particularsLine = ({ name, project, runningFor }: Particulars): Text =>
  joined(
    " · ",
    name,
    project ? say("particulars.applied", { project }) : say("particulars.kubectl"),
    runningFor === undefined ? say("particulars.idle") : say("particulars.running", { time: duration(runningFor) }),
  );

function questionCard({ confirmation, purpose, objects }: DeletionQuestion): Card {
  const names = objects.map(({ name }) => name);
  const question = purpose === "cancel" ? say("cancel.confirm", { name: names }) : say(QUESTIONS[purpose], { names });
  return { ...note("waiting", question, ...objects.map(particularsLine)), buttons: [confirmButton(confirmation)] };
}

function cancelledCard(run: Run): Card {
  const { id } = run;
  const { outcome = "cancelled" } = run.attempt.ending ?? {};
  if (isStopPending(run)) return note("waiting", say("cancel.later", { id }));
  return note("neutral", say(outcome === "cancelled" ? "cancel.done" : "cancel.tooLate", { id }));
}

/** Answers a cancel or a fix, whether that has been carried out or needs to be confirmed. */
export function changeCard(answer: DeletionQuestion | Changed | Cancelled | SweepChange): Card {
  if ("sweep" in answer) return sweepChangeCard(answer);
  if ("confirmation" in answer) return questionCard(answer);
  if ("run" in answer) return cancelledCard(answer.run);
  return note(answer.purpose === "fix" ? "good" : "neutral", ...answer.changes);
}

export function cleanupCard(question: CleanupQuestion | undefined): Card {
  if (!question) return note("good", say("cleanup.nothing"));
  const { confirmation, leftovers, more } = question;
  const lines = leftovers.map(({ name, hasEnded, createdAt }) =>
    joined(" · ", name, say(hasEnded ? "cleanup.ended" : "cleanup.live"), time(createdAt)),
  );
  return {
    tone: "waiting",
    sections: [
      { lines: present(...lines, more > 0 && say("cleanup.more", { count: more })) },
      { lines: [say("cleanup.question", { count: leftovers.length, label: KEEP_LABEL })] },
    ],
    buttons: [confirmButton(confirmation)],
  };
}

export function evictedCard(answer: Changed | Cancelled): Card {
  const card = changeCard(answer);
  return { ...card, sections: [...card.sections, { lines: [say("evict.told", { group: answer.group })] }] };
}
