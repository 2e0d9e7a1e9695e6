import { staffReader } from "../chat/audiences.ts";
import type { Settings } from "../config/settings.ts";
import type { Site } from "../controllers/services.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { plainWords } from "../locales/wording.ts";
import { type Card, note, present } from "../views/card.ts";
import { findingSections } from "../views/diagnosis.ts";
import type { Target } from "./target.ts";

const MAX_CHARACTERS = 500;

/** Passes a student's report on to staff, with the diagnosis as it is now. */
export async function reportProblem(
  text: string | undefined,
  target: Target | undefined,
  { store, group, user }: Site,
  settings: Settings,
): Promise<Card> {
  if (!settings.staff.channel) throw new UserError(say("problem.noChannel"));
  if ((text?.length ?? 0) > MAX_CHARACTERS)
    throw new UserError(say("invalid.tooLong", { option: "text", max: MAX_CHARACTERS }));
  if (!text?.trim() && !target) throw new UserError(say("problem.sayWhat"));
  const findings = (await target?.findings()) ?? [];
  const diagnosis = findingSections(findings.slice(0, 2))
    .flatMap(({ heading = "", lines = [] }) => [heading, ...lines])
    .map((line) => plainWords(line, staffReader(settings)));
  const finding = findings.find(({ code }) => code !== "waiting-in-line");
  const cause = finding?.code;
  // Words of their own may be about anything, unless the diagnosis shows a fault that is staff's to mend.
  const isKnown = finding && (!text?.trim() || finding.remedies.some(({ by }) => by === "staff"));
  const likeness = isKnown ? `cause ${cause}` : `text ${text?.trim().toLowerCase() ?? target?.name}`;
  const { count } = await store.problems.add(
    {
      format: 1,
      group: group.name,
      author: user,
      at: Date.now(),
      text,
      target: target?.name,
      cause,
      diagnosis,
    },
    likeness,
  );
  await store.announce();
  return note(
    "good",
    ...present(
      target ? say("problem.sentWith", { name: target.name }) : say("problem.sent"),
      count > 1 && say("problem.merged", { count: count - 1 }),
    ),
  );
}
