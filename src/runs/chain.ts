import { causeOf, decisiveOf } from "../diagnosis/describe.ts";
import { type Finding, you } from "../diagnosis/finding.ts";
import type { BrokenLink } from "../domain/chain.ts";
import { hasReached, type Run } from "../domain/run.ts";
import { code, joined, say, type Text, time } from "../locales/phrase.ts";
import type { Chain, Link } from "../scheduler/chains.ts";
import { present } from "../util/collections.ts";

type Reason = Pick<Finding, "evidence" | "waitingHelps" | "openEnded">;

export const failureLine = ({ id, failure }: BrokenLink): Text => say(`chain.link.${failure}`, { id });

export const startLines = ({ by, probably }: Chain["start"]): Text[] =>
  present(
    probably !== undefined && say("chain.probably", { at: time(probably) }),
    by !== undefined && say("chain.by", { at: time(by) }),
  );

/** Explains a run's wait for `id` by the first link of its chain. `reasonsOf` says why a run that is due has not started. */
export function chainFinding(id: string, chain: Chain | undefined, reasonsOf: (run: Run) => Finding[]): Finding {
  const finding = { code: "waiting-for-run", summary: say("chain.summary", { id }), remedies: [] } as const;
  const [first, next] = chain?.links ?? [];
  if (!chain || !first) return { ...finding, evidence: [], waitingHelps: true };
  const { evidence, waitingHelps = true, openEnded } = reasonFor(first, next, reasonsOf);
  return {
    ...finding,
    evidence: [...present(next && orderOf(chain.links)), ...evidence, ...(waitingHelps ? startLines(chain.start) : [])],
    waitingHelps,
    openEnded,
    remedies: waitingHelps ? [] : [you(say("chain.seeTo", { id: first.id }))],
  };
}

function orderOf(links: readonly Link[]): Text {
  const ids = links.map(({ id }) => code(id));
  const shown = ids.length > 5 ? [...ids.slice(0, 2), "…", ...ids.slice(-2)] : ids;
  return say("chain.order", { links: joined(" → ", ...shown) });
}

function reasonFor({ id, runs }: Link, next: Link | undefined, reasonsOf: (run: Run) => Finding[]): Reason {
  const [run] = runs;
  const running = runs.find((one) => hasReached(one, "running"));
  if (running) {
    const state =
      id === running.id
        ? say("chain.running", { id, since: time(running.attempt.startedAt ?? running.submittedAt) })
        : say("chain.sweepRunning", { id, count: runs.length });
    return { evidence: present(state, next && say("chain.next", { id: next.id, first: id })) };
  }
  if (run.restored === "in-doubt") return { evidence: [say("chain.held", { id: run.id })], waitingHelps: false };
  if (run.gates?.includes("paused")) return { evidence: [say("chain.paused", { id })], waitingHelps: false };
  const reasons = reasonsOf(run);
  const cause = causeOf(reasons);
  if (!cause) return { evidence: [say("chain.due", { id })] };
  const place = reasons.find((one) => one !== cause && one.code === "waiting-in-line");
  const { waitingHelps, openEnded } = decisiveOf(reasons) ?? {};
  return {
    evidence: [say("chain.waits", { id, why: joined(" ", place?.summary, cause.summary) })],
    waitingHelps,
    openEnded,
  };
}
