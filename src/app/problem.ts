import type { Services } from "../controllers/services.ts";
import { consistent, findingSections } from "../diagnosis/describe.ts";
import type { Actor } from "../domain/actor.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { plainWords, staffReader } from "../locales/wording.ts";
import { ownGroup } from "./access.ts";
import { diagnoseTarget, targetName } from "./target.ts";
import { Targets } from "./targets.ts";

const MAX_CHARACTERS = 500;

/** Passes a student's report on to staff, with the diagnosis as it is now. */
export async function reportProblem(
  actor: Actor,
  { text, run }: { text?: string; run?: string },
  services: Services,
): Promise<{ target?: string; mergedWith: number }> {
  const { store, settings } = services;
  const targets = new Targets(actor, services);
  const about = run
    ? await targets.find(run)
    : ((await targets.troubled({ own: Boolean(text?.trim()) })) ?? targets.newestWorkload("waiting"));
  const { group } = ownGroup(actor, services);
  const target = about && targetName(about);
  if (!settings.staff.channel) throw new UserError(say("problem.noChannel"));
  if ((text?.length ?? 0) > MAX_CHARACTERS)
    throw new UserError(say("invalid.tooLong", { option: "text", max: MAX_CHARACTERS }));
  if (!text?.trim() && !target) throw new UserError(say("problem.sayWhat"));
  const findings = consistent(about ? await diagnoseTarget(about, services) : []);
  const diagnosis = findingSections(findings)
    .flatMap(({ heading, lines }) => [heading, ...lines])
    .map((line) => plainWords(line, staffReader(settings)));
  const finding = findings.find(({ code }) => code !== "waiting-in-line");
  const cause = finding?.code;
  // Free text may be about anything, so it counts as a known problem only if the diagnosis shows a fault for staff.
  const isKnown = finding && (!text?.trim() || finding.remedies.some(({ by }) => by === "staff"));
  const likeness = isKnown ? `cause ${cause}` : `text ${text?.trim().toLowerCase() ?? target}`;
  const { count } = await store.problems.add(
    {
      format: 1,
      group: group.name,
      author: actor.user,
      at: Date.now(),
      text,
      target,
      cause,
      diagnosis,
    },
    likeness,
  );
  await store.announce();
  return { target, mergedWith: count - 1 };
}
