import { diagnose } from "../diagnosis/diagnose.ts";
import { subjectOf } from "../diagnosis/subject.ts";
import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { findWorkload, refOf, showRef } from "../model/workloads.ts";
import { diagnosisCard } from "../views/diagnosis.ts";
import { terminalCard } from "../views/terminal.ts";
import { terminal } from "./process.ts";
import { openSource, type SourceOptions } from "./snapshot-source.ts";

export interface WhyOptions extends SourceOptions {
  readonly logs?: string;
  readonly json?: boolean;
}

export async function whyPending(target: string | undefined, options: WhyOptions): Promise<void> {
  const { snapshot, live } = await openSource(options);
  const namespace = options.namespace ?? live?.namespace ?? "default";
  const workload = findWorkload(target ?? "", namespace, snapshot);
  if (!workload) throw new Refusal(say("cli.notFound", { name: target ?? "", namespace }));
  const findings = diagnose(subjectOf(workload, snapshot), snapshot);
  console.log(terminalCard(diagnosisCard(showRef(refOf(workload)), findings, snapshot.moment), terminal(snapshot.now)));
}
