import { z } from "zod";
import type { Cancelled, Changed, DeletionQuestion } from "../../answers/changes.ts";
import type { History } from "../../answers/history.ts";
import type { Accepted, Diagnosis, RunStatus } from "../../answers/runs.ts";
import type { SecretsQuestion } from "../../answers/secrets.ts";
import type { OverviewWithSweeps, SweepChange, SweepReport, SweepStatus } from "../../answers/sweeps.ts";
import { consistent } from "../../diagnosis/describe.ts";
import type { Finding } from "../../diagnosis/finding.ts";
import type { PastRun } from "../../domain/past-run.ts";
import { totalGpus } from "../../domain/pod-set.ts";
import { outcome, type Run, runRecord, type Standing } from "../../domain/run.ts";
import type { Axis } from "../../domain/sweep.ts";
import type { Figure } from "../../domain/training.ts";
import type { RunReport } from "../../runs/report.ts";
import type { Moment } from "../../snapshot/snapshot.ts";
import { defineJson, instant, instantOf, type Words } from "./json.ts";

const { phase } = runRecord.shape.attempt.shape;
const named = z.record(z.string(), z.string()).optional();

const finding = z.object({
  code: z.string(),
  summary: z.string(),
  evidence: z.array(z.string()),
  waitingHelps: z.boolean().optional(),
  remedies: z.array(z.object({ text: z.string(), by: z.enum(["you", "staff"]), checked: z.boolean() })),
});
const findings = z.array(finding);

export const runShape = z.object({
  id: z.string(),
  phase,
  outcome: outcome.optional(),
  exitCode: z.number().optional(),
  name: z.string().optional(),
  group: z.string(),
  author: z.string(),
  image: z.string(),
  command: z.string().optional(),
  commit: z.string().optional(),
  gpus: z.number(),
  gpuModel: z.string().optional(),
  timeLimitSeconds: z.number(),
  sweep: z.string().optional(),
  each: named,
  submittedAt: instant,
  startedAt: instant,
  endedAt: instant,
  place: z.number().optional(),
  startsBy: instant,
  progress: z.number().optional(),
  figures: named,
  findings: findings.optional(),
});

const member = z.object({ id: z.string(), outcome: outcome.optional(), each: named, figures: named });
const sweepShape = z.object({
  id: z.string(),
  phase,
  outcome: outcome.optional(),
  size: z.number(),
  members: z.array(member).optional(),
  findings: findings.optional(),
});

const valuesOf = (each?: readonly Axis[]): Record<string, string> | undefined =>
  each && Object.fromEntries(each.map(({ name, values }) => [name, values.join()]));
const figuresOf = (figures?: readonly Figure[]): Record<string, string> | undefined =>
  figures && Object.fromEntries(figures.map(({ name, value }) => [name, value]));

/** A remedy's changes are left out, since they may name another group's objects. */
const findingsOf = (found: readonly Finding[], words: Words): z.infer<typeof findings> =>
  consistent(found).map(({ code, summary, evidence, waitingHelps, remedies }) => ({
    code,
    summary: words(summary),
    evidence: evidence.map(words),
    waitingHelps,
    remedies: remedies.map(({ text, by, checked = false }) => ({ text: words(text), by, checked })),
  }));

function runOf(run: PastRun & { attempt: { standing?: Standing } }): z.infer<typeof runShape> {
  const { id, group, author, spec, attempt } = run;
  return {
    id,
    phase: attempt.phase,
    outcome: attempt.ending?.outcome,
    exitCode: attempt.ending?.exitCode,
    name: spec.name,
    group,
    author,
    image: spec.image,
    command: spec.command?.line,
    commit: run.checkout?.commit,
    gpus: totalGpus(spec),
    gpuModel: attempt.gpuModel,
    timeLimitSeconds: spec.timeLimitSeconds,
    sweep: run.sweep?.id,
    each: valuesOf(spec.each),
    submittedAt: instantOf(run.submittedAt),
    startedAt: instantOf(attempt.startedAt),
    endedAt: instantOf(attempt.ending?.at),
    place: attempt.standing?.place,
    startsBy: instantOf(attempt.standing?.by),
    progress: attempt.training?.progress?.fraction,
    figures: figuresOf(attempt.training?.figures),
  };
}

const reportOf = (report: RunReport, words: Words): z.infer<typeof runShape> => ({
  ...runOf(report.run),
  findings: findingsOf(report.findings, words),
});

function sweepOf({ sweep, stage, members, next }: SweepReport, words: Words): z.infer<typeof sweepShape> {
  const ended = outcome.safeParse(stage).data;
  return {
    id: sweep.id,
    phase: ended ? "ended" : stage === "running" || stage === "cancelling" ? "running" : "waiting",
    outcome: ended,
    size: members.length,
    members: members.map((one) => ({
      id: one.id,
      outcome: one.outcome,
      each: valuesOf(one.each),
      figures: figuresOf(one.figures),
    })),
    findings: findingsOf(next?.findings ?? [], words),
  };
}

export const acceptedJson = defineJson(z.union([runShape, sweepShape]), (answer: Accepted | SecretsQuestion) => {
  if (!("run" in answer)) return undefined;
  const { sweep, attempt } = answer.run;
  return sweep ? { id: sweep.id, phase: attempt.phase, size: sweep.size } : runOf(answer.run);
});

const workload = z.object({ name: z.string(), findings });
const overview = z.object({ runs: z.array(runShape).optional() });
const nothing = z.object({ findings });

export const statusJson = defineJson(
  z.union([runShape, sweepShape, workload, overview, nothing]),
  (answer: OverviewWithSweeps | RunStatus | SweepStatus | Diagnosis | Moment, words) => {
    if ("link" in answer) return { findings: [] };
    if ("groups" in answer) return { runs: answer.runs?.map(({ run }) => runOf(run)) };
    if ("sweep" in answer) return sweepOf(answer, words);
    if ("report" in answer) return reportOf(answer.report, words);
    return {
      ...(answer.run ? runOf(answer.run) : { name: answer.name }),
      findings: findingsOf(answer.findings, words),
    };
  },
);

const sweepChange = z.object({ id: z.string(), changed: z.number() });

export const changeJson = defineJson(
  z.union([runShape, sweepChange, z.object({ changes: z.array(z.string()) })]),
  (answer: Run | Cancelled | Changed | SweepChange | DeletionQuestion | undefined, words) => {
    if (!answer) return { changes: [] };
    if ("confirmation" in answer) return undefined;
    if ("change" in answer) return { id: answer.sweep, changed: answer.count };
    if ("changes" in answer) return { changes: answer.changes.map(words) };
    return runOf("run" in answer ? answer.run : answer);
  },
);

export const historyJson = defineJson(z.object({ runs: z.array(runShape) }), ({ entries }: History) => ({
  runs: entries.map(({ run }) => runOf(run)),
}));
