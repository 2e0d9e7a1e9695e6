import type { Finding } from "../diagnosis/finding.ts";
import { type Change, patchOf } from "../diagnosis/remedies/change.ts";
import type { Text } from "../locales/phrase.ts";

export interface Answer {
  /** The workload's kind and name, such as `job/train`. */
  readonly subject: string;
  readonly namespace: string;
  readonly findings: readonly Finding[];
}

function changeJson(change: Change): object {
  const { kind, metadata } = change.object;
  return {
    op: change.op,
    kind,
    namespace: metadata.namespace,
    name: metadata.name,
    ...(change.op === "patch" && { patch: patchOf(change) }),
  };
}

/** People script against this output, so keys may be added but never removed or changed. */
export function diagnosisJson(answers: readonly Answer[], inWords: (text: Text) => string): object {
  const findings = answers.flatMap(({ subject, namespace, findings: own }) =>
    own.map(({ code, summary, evidence, waitingHelps, remedies }) => ({
      code,
      subject,
      namespace,
      summary: inWords(summary),
      evidence: evidence.map(inWords),
      waitingHelps,
      remedies: remedies.map(({ by, text, checked = false, commands = [], changes = [] }) => ({
        text: inWords(text),
        by,
        checked,
        commands: commands.map(inWords),
        changes: changes.map(changeJson),
      })),
    })),
  );
  return { findings };
}
