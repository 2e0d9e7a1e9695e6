import { accessFindings } from "../diagnosis/access.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import { withLogs } from "../diagnosis/logs-wanted.ts";
import { some } from "../diagnosis/names.ts";
import { subjectOfAny } from "../diagnosis/operators/subject.ts";
import { isWell } from "../diagnosis/subject.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import type { AnyWorkload } from "../snapshot/ownership.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { findWorkload, refOf, showRef, topsIn } from "../snapshot/workloads.ts";
import { unique } from "../util/collections.ts";
import { nearMiss } from "../util/near-miss.ts";
import { diagnosisCard } from "../views/diagnosis.ts";
import { type Answer, diagnosisJson } from "../views/diagnosis-json.ts";
import { terminalCard, terminalLine } from "../views/terminal.ts";
import { print, terminal } from "./process.ts";
import { openSource, type SnapshotSource, type SourceOptions } from "./snapshot-source.ts";

export interface WhyOptions extends SourceOptions {
  readonly json?: boolean;
}

export async function whyPending(target: string | undefined, options: WhyOptions): Promise<void> {
  const source = await openSource(options);
  const { snapshot } = source;
  const answers = await answersFor(target, options.namespace, source);
  const screen = terminal(snapshot.now);
  if (options.json) {
    const json = diagnosisJson(answers, (text) => terminalLine(text, { ...screen, colour: false }));
    return console.log(JSON.stringify(json, undefined, 2));
  }
  const cards = answers.map(({ subject, namespace, findings }) =>
    diagnosisCard(`${subject} (${namespace})`, findings, snapshot.moment),
  );
  if (cards.length > 0) console.log(cards.map((card) => terminalCard(card, screen)).join("\n\n\n"));
  else print(say(snapshot.of("Pod").covers(options.namespace) ? "cli.nothingStuck" : "cli.nothingStuckInView"));
}

async function answersFor(
  target: string | undefined,
  asked: string | undefined,
  source: SnapshotSource,
): Promise<Answer[]> {
  const { readLog, contextNamespace } = source;
  const namespace = asked ?? contextNamespace;
  const access = contextNamespace && namespace ? accessFindings(source.snapshot, namespace) : [];
  if (namespace && access.length > 0) return [{ subject: target ?? "pods", namespace, findings: access }];

  const isWatched =
    !target || !namespace || (findWorkload(target, namespace, source.snapshot)?.kind ?? "Other") !== "Other";
  const others = isWatched ? undefined : await source.readOthers?.(target, namespace);
  const snapshot = others ? source.snapshot.withOthers(others) : source.snapshot;
  const subjects = target
    ? [subjectOfAny(find(target, namespace, snapshot), snapshot)]
    : topsIn(asked, snapshot)
        .map((workload) => subjectOfAny(workload, snapshot))
        .filter(
          ({ pod, workload, operator }) =>
            (!isWell(pod, snapshot.now) || Boolean(operator?.complaints.length)) &&
            (workload.kind !== "DaemonSet" || pod.metadata.uid || workload.status.desiredNumberScheduled > 0),
        );
  const answers: Answer[] = [];
  for (const subject of subjects) {
    const findings = diagnose(await withLogs(subject, snapshot.now, readLog), snapshot);
    const { workload } = subject.operator ?? subject;
    if (target || findings[0]?.code !== "healthy")
      answers.push({ subject: showRef(refOf(workload)), namespace: workload.metadata.namespace, findings });
  }
  return answers;
}

/** A dump has no context, so without `-n` the name is looked for everywhere. */
function find(target: string, namespace: string | undefined, snapshot: Snapshot): AnyWorkload {
  const direct = namespace === undefined ? undefined : findWorkload(target, namespace, snapshot);
  if (direct) return direct;
  const roots = topsIn(undefined, snapshot);
  const found = unique([...roots, ...snapshot.others.all()].map(({ metadata }) => metadata.namespace)).flatMap(
    (other) => findWorkload(target, other, snapshot) ?? [],
  );
  const [only, another] = found;
  if (namespace === undefined && only && !another) return only;
  const here = roots
    .filter(({ metadata }) => namespace === undefined || metadata.namespace === namespace)
    .map((root) => showRef(refOf(root)));
  const meant = nearMiss(target, here);
  const hint = only
    ? say("cli.elsewhere", { name: target, namespaces: some(found.map(({ metadata }) => metadata.namespace)) })
    : meant
      ? say("missing.meant", { meant })
      : here.length > 0
        ? say("cli.thereIs", { names: some(here, 8) })
        : say("cli.noWorkloads");
  throw new UserError(
    ...(namespace === undefined
      ? only
        ? []
        : [say("cli.notInDump", { name: target })]
      : [say("cli.notFound", { name: target, namespace })]),
    hint,
  );
}
