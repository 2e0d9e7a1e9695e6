import { settledAs } from "../../controllers/chains.ts";
import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Group } from "../../domain/group.ts";
import type { Run } from "../../domain/run.ts";
import { isSweepId } from "../../domain/sweep.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { failureLine } from "../../runs/chain.ts";
import type { Stage } from "../../runs/report.ts";
import { Targets } from "../targets.ts";
import type { Submission } from "./submit.ts";

/** The copy of a predecessor is looked for among this many of the group's latest runs. */
const RECENT_RUNS = 200;

const refusal = (...reasons: Text[]): UserError => new UserError(...reasons, say("run.nothingQueued"));

const hasFailed = ({ attempt: { ending } }: Run): boolean => ending !== undefined && ending.outcome !== "succeeded";

/** Finds what the option `after` names, and gates the run until that has succeeded. Throws if it never will. */
export async function chained(
  actor: Actor,
  { spec, repeatOf }: Pick<Submission, "spec" | "repeatOf">,
  group: Group,
  services: Services,
): Promise<Pick<Submission, "spec" | "after" | "gates">> {
  if (!spec.after) return { spec };
  const named = await find({ ...actor, groups: [group] }, spec.after, services);
  const mayFollow = repeatOf !== undefined && "attempt" in named && hasFailed(named);
  const { id } = (mayFollow && (await latestCopyOf(named, actor, services))) || named;
  const after = await settledAs(id, services.store);
  if (after?.broken)
    throw refusal(
      say("chain.refused", { why: failureLine(after.broken) }),
      mayFollow ? say("chain.againFirst", { id }) : say("chain.nameAnother"),
    );
  return { spec: { ...spec, after: id }, after: after ?? { id }, gates: after ? undefined : ["after"] };
}

async function find(actor: Actor, typed: string, services: Services): Promise<Run | { id: string }> {
  const unknown = refusal(say("chain.unknown", { name: typed }), say("chain.nameAnother"));
  const id = typed.toLowerCase();
  const sweep = isSweepId(id) ? await services.store.sweeps.get(id) : undefined;
  if (sweep && actor.groups.some(({ name, channel }) => name === sweep.group && channel === sweep.channel))
    return sweep;
  const target = await new Targets(actor, services).find(typed).catch((error: unknown) => {
    throw error instanceof UserError && error.code === "refusal.notFound" ? unknown : error;
  });
  if ("run" in target) return target.run;
  throw refusal(say("chain.notARun", { name: typed }), say("chain.nameAnother"));
}

/** Whoever mends a broken chain runs its links again in order, so each copy follows the copy of the link before. */
async function latestCopyOf(run: Run, { user }: Actor, { store }: Services): Promise<Run | undefined> {
  const copies = [run];
  const recent = await store.runs.recent(run.group, RECENT_RUNS);
  for (const one of recent.toSorted((a, b) => a.submittedAt - b.submittedAt))
    if ([user, run.author].includes(one.author) && copies.some(({ id }) => id === one.repeatOf)) copies.push(one);
  return copies.findLast((copy) => !hasFailed(copy));
}

/** Returns what matches the typed text and may yet succeed, or has. */
export async function listPredecessors(
  actor: Actor,
  typed: string,
  services: Services,
): Promise<{ run: Run; stage: Stage }[]> {
  const { runs } = await new Targets(actor, services).suggest(typed);
  return runs.filter(({ run, stage }) => !hasFailed(run) && stage !== "cancelling");
}
