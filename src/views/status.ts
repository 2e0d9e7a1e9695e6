import type { Overview } from "../answers/runs.ts";
import type { OverviewWithSweeps } from "../answers/sweeps.ts";
import { gpuLedger } from "../diagnosis/gpu-ledger.ts";
import { nameOf } from "../diagnosis/names.ts";
import { estimateOf } from "../diagnosis/rules/held.ts";
import { subjectOfAny } from "../diagnosis/operators/subject.ts";
import { isWell } from "../diagnosis/subject.ts";
import { RUN_LABEL } from "../domain/own-pods.ts";
import { hasEnded, type Run } from "../domain/run.ts";
import type { Sweep } from "../domain/sweep-record.ts";
import { atMost, code, joined, say, type Text, time, user } from "../locales/phrase.ts";
import { PROJECT_LABEL } from "../manifests/manifest.ts";
import type { Stage } from "../runs/report.ts";
import { isReady } from "../snapshot/nodes.ts";
import { createdAt } from "../snapshot/objects/common.ts";
import type { AnyWorkload } from "../snapshot/ownership.ts";
import { gpusOf, holdsResources, isPlaced } from "../snapshot/pods.ts";
import { showAmount } from "../snapshot/quantity.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { podsOf, topsIn } from "../snapshot/workloads.ts";
import { stageOfSweep } from "../sweeps/stage.ts";
import { groupBy, present, sum } from "../util/collections.ts";
import type { Card, Section } from "./card.ts";
import { waitParts } from "./chain.ts";
import { quotaSummary } from "./quota.ts";
import { labelOf, stageLabel } from "./run.ts";
import { dated } from "./staleness.ts";
import { gpusLine } from "./who.ts";

const MAX_LIVE = 10;

export function statusCard(overview: OverviewWithSweeps): Card {
  const { groups, snapshot } = overview;
  const [only] = groups.length === 1 ? groups : [];
  const seen = snapshot.moment.asOf !== undefined;
  const card: Card = {
    tone: snapshot.isCurrent ? "neutral" : "waiting",
    title: only ? say("status.title", { group: only.name }) : say("status.titleAll"),
    sections: present<Section>(
      seen && {
        heading: say("status.cluster"),
        lines: present(nodesLine(snapshot), snapshot.of("Node").covers() && gpusLine(gpuLedger(snapshot))),
      },
      seen && only && { heading: say("status.quota"), lines: quotaSummary(only.namespace, snapshot) },
      { heading: say("status.runs"), lines: runLines(overview, !only) },
      seen && workloadsSection(overview, !only, { applied: true }),
      seen && workloadsSection(overview, !only, { applied: false }),
      seen && loadSection(overview),
    ),
  };
  return dated(card, snapshot.moment);
}

function nodesLine(snapshot: Snapshot): Text {
  const reachable = snapshot.isCurrent ? say("status.reachable") : undefined;
  if (!snapshot.of("Node").covers()) return joined(" ", reachable, say("status.nodesUnseen"));
  const down = snapshot.nodes.filter((node) => !isReady(node)).map((node) => code(node.metadata.name));
  const total = snapshot.nodes.length;
  const notReady = down.length > 0 ? say("status.notReady", { nodes: atMost(4, down) }) : undefined;
  return joined(" ", reachable, say("status.nodes", { ready: total - down.length, total }), notReady);
}

function runLines({ runs, sweeps, chainStarts }: OverviewWithSweeps, showGroup: boolean): readonly Text[] {
  if (!runs) return [say("status.runsUnseen")];
  if (runs.length === 0) return [say("status.noRuns")];
  // A sweep takes one line, however many runs it has.
  const entries = [...groupBy(runs, ({ run }) => run.sweep?.id ?? run.id)];
  const live = entries.filter(([, own]) => own.some(({ run }) => !hasEnded(run))).toReversed();
  const ended = entries.filter(([, own]) => own.every(({ run }) => hasEnded(run))).slice(0, 3);
  const line = ({ run, stage }: { run: Run; stage: Stage }): Text =>
    joined(
      " · ",
      stageLabel(stage),
      run.attempt.standing &&
        say(run.attempt.standing.isRough ? "line.roughPlace" : "status.place", { place: run.attempt.standing.place }),
      code(run.id),
      showGroup ? run.group : undefined,
      labelOf(run.spec) ?? code(run.spec.image.split("/").at(-1)?.slice(0, 50) ?? ""),
      user(run.author),
      time(run.attempt.ending?.at ?? run.attempt.startedAt ?? run.submittedAt),
      ...(run.attempt.standing ? estimateOf(run.attempt.standing) : []),
    );
  const entryLine = ([id, own]: (typeof entries)[number]): Text => {
    const sweep = sweeps.find((one) => one.id === id);
    const start = sweep ? sweepLine(sweep, own, showGroup) : line(own[0]);
    return joined(" · ", start, ...waitParts(own[0].run, chainStarts?.get(id)));
  };
  // Only the lines that are shown are worked out, since a group may have thousands.
  const lines = live.map((entry, index) => (index < MAX_LIVE ? entryLine(entry) : ""));
  return [...atMost(MAX_LIVE, lines), ...ended.map(entryLine)];
}

function sweepLine(sweep: Sweep, runs: NonNullable<Overview["runs"]>, showGroup: boolean): Text {
  const live = runs.filter(({ run }) => !hasEnded(run));
  const total = sweep.members.length;
  return joined(
    " · ",
    stageLabel(stageOfSweep(sweep, live)),
    code(sweep.id),
    showGroup ? sweep.group : undefined,
    labelOf(sweep.spec),
    say("each.progress", { ended: total - live.length, total }),
    user(sweep.author),
    time(sweep.ending?.at ?? sweep.submittedAt),
  );
}

function workloadsSection(
  { groups, snapshot }: Overview,
  showGroup: boolean,
  { applied }: { applied: boolean },
): Section | undefined {
  const workloads = groups
    .flatMap(({ namespace }) => topsIn(namespace, snapshot))
    .filter(({ metadata: { labels } }) => !labels[RUN_LABEL] && PROJECT_LABEL in labels === applied)
    .toSorted((a, b) => heldGpus(b, snapshot) - heldGpus(a, snapshot) || createdAt(b) - createdAt(a));
  const lines = workloads.map((workload) => {
    const gpus = heldGpus(workload, snapshot);
    const group = showGroup ? workload.metadata.namespace : undefined;
    const holding = gpus > 0 ? say("status.holds", { gpus }) : undefined;
    return joined(
      " · ",
      workloadLabel(workload, snapshot),
      nameOf(workload),
      group,
      holding,
      time(createdAt(workload)),
    );
  });
  return lines.length > 0
    ? { heading: say(applied ? "status.applied" : "status.workloads"), lines: atMost(8, lines) }
    : undefined;
}

/** Shows what `kubectl top pods` would, busiest first. */
function loadSection({ groups, snapshot, loadOf }: Overview): Section | undefined {
  const loads = groups
    .flatMap(({ namespace }) => snapshot.of("Pod").in(namespace))
    .flatMap((pod) => {
      const { cpu, memory = 0 } = (holdsResources(pod) && loadOf(pod.metadata)) || {};
      return cpu === undefined ? [] : { pod, cpu, memory };
    });
  const lines = loads
    .toSorted((a, b) => b.cpu - a.cpu)
    .map(({ pod, cpu, memory }) => {
      const run = pod.metadata.labels[RUN_LABEL];
      return say("status.load", {
        name: run ? code(run) : nameOf(pod),
        cpu: showAmount("cpu", cpu),
        memory: showAmount("memory", memory),
      });
    });
  return lines.length > 0 ? { heading: say("status.loads"), lines: atMost(8, lines) } : undefined;
}

const heldGpus = (workload: AnyWorkload, snapshot: Snapshot): number =>
  sum(podsOf(workload, snapshot).filter(isPlaced), gpusOf);

function workloadLabel(workload: AnyWorkload, snapshot: Snapshot): Text {
  const { pod, stage, operator } = subjectOfAny(workload, snapshot);
  if (operator?.state === "failed" || operator?.state === "succeeded") return stageLabel(operator.state);
  if (stage === "admission" || stage === "idle") return say("status.noPods");
  if (pod.status.phase === "Failed") return stageLabel("failed");
  if (isWell(pod, snapshot.now)) return stageLabel(pod.status.phase === "Succeeded" ? "succeeded" : "running");
  return stage === "scheduling" ? stageLabel("waiting") : say("status.notReadyYet");
}
