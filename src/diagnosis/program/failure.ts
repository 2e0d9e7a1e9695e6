import { say } from "../../locales/phrase.ts";
import { isSidecar, mainStatusOf, statusesOf } from "../../snapshot/pods.ts";
import { present } from "../../util/collections.ts";
import type { Code } from "../codes.ts";
import { type Finding, you } from "../finding.ts";
import { quoted } from "../names.ts";
import type { Rule } from "../rule.ts";
import { RUN } from "./codes.ts";
import { readExcerpt } from "./excerpt.ts";
import { explain } from "./explain.ts";
import { isVague } from "./fatal.ts";
import { ignoredError } from "./ignored.ts";
import { inferred } from "./inferred.ts";
import { isException, rawLinesOf } from "./lines.ts";
import { killedByProbe } from "./probe.ts";
import { outnumbered } from "./processes.ts";
import { printed, showing, type Sighting, sightingOf, valuesOf } from "./sighting.ts";
import { firstMatch, SIGNATURES } from "./signatures/index.ts";
import { STALLS } from "./signatures/signs.ts";
import { type Failure, failureOf } from "./tries.ts";

/** In an init container, these causes are told under the code `init-failing`, which ranks before them. */
const LESSER: readonly string[] = RUN.slice(RUN.indexOf("init-failing"));

/** A program may hang on these until a probe kills it. Any other error beside a probe's kill is taken for an effect. */
const HANGS: readonly Code[] = [
  "gpu-out-of-memory",
  "gpu-fault",
  "gpu-lost",
  "shm-too-small",
  "rendezvous-failed",
  "ray-resources-short",
];

const SIGILL = 132;

export const programFailure: Rule = (inquiry) => {
  const { pod, snapshot } = inquiry;
  if (pod.status.phase === "Succeeded") return undefined;
  const inits = pod.spec.initContainers ?? [];
  // A sidecar is killed once the program has ended, with whatever code.
  const killed = mainStatusOf(pod)?.state.terminated ? inits.filter(isSidecar).map(({ name }) => name) : [];
  return statusesOf(pod).flatMap((status): Finding[] => {
    const failure = killed.includes(status.name) ? undefined : failureOf(status, snapshot.now);
    if (!failure) return [];
    const { startedAt, finishedAt } = failure;
    const sighting = {
      ...sightingOf(inquiry, status.name),
      lasted: startedAt && finishedAt ? finishedAt - startedAt : undefined,
    };
    const probe = failure.reason === "OOMKilled" ? undefined : killedByProbe(sighting, failure);
    const cause = specificCause(sighting, failure);
    const found = present(cause && (!probe || HANGS.includes(cause.code)) && cause, probe);
    if (failure.isRetrying) return status.ready ? present(probe) : found;
    if (!inits.some(({ name }) => name === status.name))
      return found.length > 0 ? found : [plainFailure("program-failed", sighting, failure)];
    const init = plainFailure("init-failing", sighting, failure);
    const [first] = found;
    if (!first || !LESSER.includes(first.code)) return [...found, init];
    return [{ ...first, code: init.code, evidence: [...first.evidence, init.summary] }];
  });
};

/** The last error of a program that was killed by a signal is one that it survived, unless it printed no more than its end. */
function fatalOf({ log: { fatal, last } }: Sighting, { exitCode }: Failure): readonly string[] {
  const isCrash = exitCode !== 143 && last.some((line) => isVague(line) || /^Killed$|\d Killed\b/.test(line));
  return [137, 139, 143].includes(exitCode) && !isCrash ? fatal.filter((line) => last.includes(line)) : fatal;
}

function specificCause(sighting: Sighting, failure: Failure): Finding | undefined {
  const { exitCode, reason, message } = failure;
  const { pod, log } = sighting;
  const saying = (line: string): Sighting => ({ ...sighting, line, evidence: [quoted(pod.metadata.namespace, line)] });
  if (reason === "OOMKilled") {
    const finding = explain("out-of-memory", sighting);
    return { ...finding, evidence: [...finding.evidence, quoted(pod.metadata.namespace, reason)] };
  }
  const cannotStart = reason === "StartError" || reason === "ContainerCannotRun";
  const said = firstMatch(SIGNATURES, cannotStart ? rawLinesOf(message) : readExcerpt(message).fatal);
  const fatal = fatalOf(sighting, failure);
  const match = firstMatch(SIGNATURES, fatal);
  if (match && !cannotStart) return explain(match.cause, showing(sighting, match));
  if (said) return explain(said.cause, { ...saying(said.line), name: said.name });
  if (cannotStart) {
    const isMissing =
      /executable file not found|exec: .*(no such file|permission denied|is a directory)|no command specified/i;
    const line = message.slice(Math.max(0, message.lastIndexOf("exec: ")));
    return isMissing.test(message)
      ? explain("no-command", { ...saying(line), name: /^exec: \W{1,2}([\w/.][\w/.-]*)\\?"/.exec(line)?.[1] })
      : undefined;
  }
  if (exitCode === 126 || exitCode === 127) {
    const [line] = [...fatal, ...log.last];
    return explain("no-command", line ? showing(sighting, { cause: "no-command", line }) : sighting);
  }
  if (exitCode === SIGILL) return explain("old-cpu", sighting);
  const guess = inferred(sighting, fatal);
  if (guess) return guess;
  // An exception is the program's own account of its end. Without one, an error that it took no notice of is the best clue.
  if (fatal.some((line) => isException(line) && !/Signal|Interrupt/.test(line))) return undefined;
  const stall = firstMatch(STALLS, log.stall);
  return stall ? explain(stall.cause, showing(sighting, stall)) : ignoredError(sighting);
}

function plainFailure(code: "init-failing" | "program-failed", sighting: Sighting, failure: Failure): Finding {
  const { container, exitCode, message, restarts } = failure;
  const { pod, isRun, log } = sighting;
  const { name, namespace } = pod.metadata;
  const values = { ...valuesOf(sighting), exitCode: String(exitCode) };
  const fatal = fatalOf(sighting, failure);
  const advice = say(fatal.length > 0 ? "failure.correct" : "failure.readLog");
  const command = `kubectl logs ${name} -n ${namespace} -c ${container}${restarts > 0 ? " --previous" : ""}`;
  return {
    code,
    summary: exitCode === 0 ? say("failure.keepsEnding", values) : say(`cause.${code}`, values),
    evidence: present(
      ...(fatal.length > 0 ? fatal : log.last).map((line) => printed(sighting, line)),
      message && quoted(namespace, message),
      outnumbered(sighting)?.summary,
      exitCode === 139 && say("failure.segfault"),
      restarts > 0 && say("failure.restarts", { restarts }),
    ),
    remedies: [isRun ? you(advice) : you(advice, command)],
  };
}
