import type { HealthProblem } from "../doctor/checkup.ts";
import type { Text } from "../locales/phrase.ts";

/** People script against this output, so keys and codes may be added but never removed or changed. */
export function doctorJson(problems: readonly HealthProblem[], inWords: (text: Text) => string): object {
  const findings = problems.map(({ code: cause, severity, summary, evidence = [], fix, commands = [] }) => ({
    code: cause,
    severity,
    summary: inWords(summary),
    evidence: evidence.map(inWords),
    remedies: [{ text: inWords(fix), commands }],
  }));
  return { findings };
}
