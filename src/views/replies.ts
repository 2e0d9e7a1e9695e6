import type { Accepted, Diagnosis, LogReport, RunStatus, RunYaml } from "../answers/runs.ts";
import type { SecretsQuestion } from "../answers/secrets.ts";
import type { Actor } from "../domain/actor.ts";
import { envOf } from "../domain/env.ts";
import { duration, say } from "../locales/phrase.ts";
import { plainSecretOf } from "../runs/repo.ts";
import { present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { edgesOf, tailOf } from "../util/log-text.ts";
import { type Card, note } from "./card.ts";
import { acceptedLines } from "./chain.ts";
import { shortDiagnosisCard, wholeDiagnosisCard } from "./diagnosis.ts";
import { startLines } from "./repo.ts";
import { attachedLogLine, runCard } from "./run.ts";
import { grantedLine, secretsQuestionCard } from "./secrets.ts";
import { dated } from "./staleness.ts";

export function acceptedCard(answer: Accepted | SecretsQuestion, { canNotify }: Actor): Card {
  if ("confirmation" in answer) return secretsQuestionCard(answer);
  const { run, isClusterReachable, timedOutBefore } = answer;
  const lines = present(
    run.sweep ? say("each.accepted", { id: run.sweep.id, count: run.sweep.size }) : say("run.accepted", { id: run.id }),
    ...acceptedLines(run, Boolean(answer.hasFolderBefore)),
    grantedLine(run),
    ...startLines(run.spec),
    timedOutBefore &&
      say("run.sameLimit", {
        limit: duration(run.spec.timeLimitSeconds * SECOND),
        option: run.spec.template ? "activeDeadlineSeconds" : "time",
      }),
    !isClusterReachable && say("run.acceptedOffline"),
    !canNotify && say("run.cannotPost"),
  );
  return note("good", ...lines);
}

export const runStatusCard = ({ report, moment }: RunStatus): Card => dated(runCard(report), moment);

export const detailsCard = (answer: RunStatus | Diagnosis): Card =>
  "report" in answer ? runStatusCard(answer) : wholeDiagnosisCard(answer);

/** Staff in their own channel get the whole diagnosis at once, since the short one would only send them to staff. */
export const whyCard = (answer: RunStatus | Diagnosis, { group }: Actor): Card =>
  "report" in answer || !group ? detailsCard(answer) : shortDiagnosisCard(answer);

export function logsCard({ name, log, remarks, earlier }: LogReport): Card {
  const tail = tailOf(edgesOf(log, 2 ** 17), { lines: 30, characters: 3000 });
  const remark = tail.partial ? attachedLogLine(log) : !tail.text && remarks.length === 0 && say("logs.empty");
  const stem = name.replace("/", "-");
  const files = [
    ...(tail.partial ? [{ name: `${stem}.log`, data: log }] : []),
    // The newest come first, in case a message cannot carry them all.
    ...earlier.flatMap((data, index) => (data ? { name: `${stem}.attempt-${index + 1}.log`, data } : [])).toReversed(),
  ];
  return {
    tone: "neutral",
    title: say("logs.title", { name }),
    sections: [
      {
        lines: present(...remarks, remark, earlier.some(Boolean) && say("logs.earlier")),
        block: tail.text || undefined,
      },
    ],
    files: files.length > 0 ? files : undefined,
  };
}

export function yamlCard({ run: { id, spec }, yaml, hasFiles }: RunYaml): Card {
  const lines = present(
    say("yaml.attached", { file: `${id}.yaml` }),
    envOf(spec).length > 0 && say("yaml.envHidden"),
    spec.repo && say("repo.yaml", { secret: plainSecretOf(spec.repo) }),
    spec.source &&
      say(spec.source.upload ? "folder.inYaml" : hasFiles ? "yaml.withFiles" : "yaml.withoutFiles", {
        name: spec.source.name,
      }),
  );
  return {
    tone: "neutral",
    title: say("yaml.title", { id }),
    sections: [{ lines }],
    files: [{ name: `${id}.yaml`, data: yaml }],
  };
}
