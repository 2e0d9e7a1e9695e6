import type { Services } from "../../controllers/services.ts";
import { membersOf } from "../../controllers/sweeps/members.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Run } from "../../domain/run.ts";
import { hasFailed } from "../../domain/sweep-record.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { sweepOrRun } from "../sweeps/find.ts";
import type { Submission } from "./submit.ts";

/** What a copy is made of. */
export interface Original extends Pick<Submission, "only" | "checkout"> {
  /** This is a run or a sweep. */
  readonly run: Pick<Run, "id" | "author" | "spec" | "secrets" | "repeatOf">;
  readonly hasTimedOut: boolean;
}

/** `SWEEP.failed` stands for a sweep's failed members, at the commit that the others had. */
export async function originalOf(actor: Actor, typed: string, services: Services): Promise<Original> {
  const [id = "", part] = typed.split(".");
  const target = await sweepOrRun(actor, id, services);
  if ("run" in target) return { run: target.run, hasTimedOut: target.run.attempt.ending?.outcome === "timed-out" };
  const { sweep } = target;
  const members = (await membersOf(sweep, services.store)).filter(({ each }) => each.length > 0);
  const failed = members.filter(hasFailed);
  const hasTimedOut = failed.some(({ outcome }) => outcome === "timed-out");
  if (part !== "failed") return { run: sweep, hasTimedOut };
  if (failed.length === 0) throw new UserError(say("each.noneFailed", { id }));
  return { run: sweep, hasTimedOut, only: failed.map(({ each }) => each), checkout: sweep.checkout };
}
