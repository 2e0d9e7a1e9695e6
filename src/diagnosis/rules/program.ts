import { confidential, say, type Text, time } from "../../locales/phrase.ts";
import { instant } from "../../snapshot/objects/common.ts";
import type { ContainerStatus } from "../../snapshot/objects/pod.ts";
import { containersOf, gpusOf, isSidecar, mainContainerOf, mainStatusOf, statusesOf } from "../../snapshot/pods.ts";
import { MINUTE } from "../../util/duration.ts";
import { type Finding, you } from "../finding.ts";
import { abridged, containerName, quoted } from "../names.ts";
import type { Inquiry, Rule } from "../rule.ts";
import { isFlapping, isWell } from "../subject.ts";
import { symptomsIn, tellingLine } from "../program/symptoms.ts";
import { defaultedLines } from "./defaults.ts";
import { symptomFinding } from "./gpu-software.ts";

/** How a container last ended, or why it could not be made. */
interface Failure {
  readonly container: string;
  readonly exitCode: number;
  readonly reason: string;
  readonly message: string;
  readonly restarts: number;
}

const logOf = ({ pod, logs }: Inquiry, container: string): string | undefined =>
  logs?.[`${pod.metadata.name}/${container}`];

const printed = (inquiry: Inquiry, container: string, line: string | undefined): Text[] =>
  line
    ? [
        confidential(
          inquiry.pod.metadata.namespace,
          say("evidence.log", { container: containerName(container, inquiry), text: abridged(line) }),
        ),
      ]
    : [];

function failureOf(status: ContainerStatus, now: number): Failure | undefined {
  const { name: container, restartCount: restarts, state, lastState } = status;
  const { reason = "", message = "" } = state.waiting ?? {};
  if (/^(Create|Run)ContainerError$/.test(reason))
    return { container, restarts, exitCode: 128, reason: "StartError", message };
  const loops = reason === "CrashLoopBackOff" || isFlapping(status, now);
  const ended = state.terminated ?? (loops ? lastState?.terminated : undefined);
  if (
    !ended ||
    (ended.exitCode === 0 && !loops && ended.reason !== "OOMKilled") ||
    ended.reason === "ContainerStatusUnknown"
  )
    return undefined;
  return { container, restarts, exitCode: ended.exitCode, reason: ended.reason ?? "", message: ended.message ?? "" };
}

export const programFailure: Rule = (inquiry) => {
  const { pod, snapshot } = inquiry;
  if (pod.status.phase === "Succeeded") return undefined;
  const inits = pod.spec.initContainers ?? [];
  // A sidecar is killed once the program has ended, with whatever code.
  const killed = mainStatusOf(pod)?.state.terminated ? inits.filter(isSidecar).map(({ name }) => name) : [];
  return statusesOf(pod).flatMap((status): Finding[] => {
    const failure = killed.includes(status.name) ? undefined : failureOf(status, snapshot.now);
    if (!failure) return [];
    const specific = specificCause(failure, inquiry);
    const isInit = inits.some(({ name }) => name === failure.container);
    if (specific.length > 0 && !isInit) return specific;
    return [...specific, plainFailure(isInit ? "init-failing" : "program-failed", failure, inquiry)];
  });
};

const lastLineOf = (log: string): string => log.slice(log.trimEnd().lastIndexOf("\n") + 1);

function specificCause({ container, exitCode, reason, message }: Failure, inquiry: Inquiry): Finding[] {
  const { pod, isRun } = inquiry;
  const log = logOf(inquiry, container) ?? "";
  const { image = "", resources } = containersOf(pod.spec).find(({ name }) => name === container) ?? {};
  const evidenceOf = (line: string | undefined): Text[] =>
    line && message.includes(line) ? [quoted(pod.metadata.namespace, line)] : printed(inquiry, container, line);

  if (reason === "OOMKilled" || (exitCode === 137 && /\bKilled\b/.test(lastLineOf(log)))) {
    const limit = resources?.limits?.["memory"];
    return [
      {
        code: "out-of-memory",
        summary: say("oom.summary", { container: containerName(container, inquiry) }),
        evidence: [
          limit ? say("oom.limit", { limit }) : say("oom.noLimit"),
          ...defaultedLines("memory", inquiry).slice(0, 1),
        ],
        remedies: [you(say(isRun ? "oom.moreForRun" : "oom.more"))],
      },
    ];
  }
  const text = `${message}\n${log}`;
  const found = symptomsIn(text).find(
    ({ symptom, line }) => symptom !== "no-driver-warning" || gpusOf(pod) > 0 || line === tellingLine(text),
  );
  const cannotStart = reason === "StartError" || reason === "ContainerCannotRun";
  const missingProgram = cannotStart
    ? /executable file not found|exec: .*(no such file|permission denied|is a directory)|no command specified/i.test(
        message,
      )
    : ((exitCode === 127 || exitCode === 126) && !log.includes("shared libraries")) ||
      /^exec \S+: no such file/m.test(log);
  if (found && !(found.symptom === "no-driver-warning" && missingProgram))
    return symptomFinding(found.symptom, { container, image, log, evidence: evidenceOf(found.line) }, inquiry);
  if (!missingProgram) return [];
  const line = cannotStart ? message.slice(Math.max(0, message.lastIndexOf("exec: "))) : tellingLine(log);
  const hint = /"-/.test(line ?? "")
    ? "entryPoint.args"
    : /nvcc/.test(line ?? "")
      ? "entryPoint.nvcc"
      : "entryPoint.check";
  return [
    {
      code: "command-not-found",
      summary: say("entryPoint.summary", { container: containerName(container, inquiry), image }),
      evidence: evidenceOf(line),
      remedies: [you(say(hint))],
    },
  ];
}

function plainFailure(code: "init-failing" | "program-failed", failure: Failure, inquiry: Inquiry): Finding {
  const { container, exitCode, message, restarts } = failure;
  const { pod, isRun, snapshot } = inquiry;
  const { name, namespace } = pod.metadata;
  const probe = snapshot.eventsAbout(pod).find((event) => /^(Liveness|Startup) probe failed/.test(event.message));
  const values = { container: containerName(container, inquiry), exitCode: String(exitCode) };
  const command = `kubectl logs ${name} -n ${namespace} -c ${container}${restarts > 0 ? " --previous" : ""}`;
  return {
    code,
    summary: exitCode === 0 ? say("failure.keepsEnding", values) : say(`cause.${code}`, values),
    evidence: [
      ...printed(inquiry, container, tellingLine(logOf(inquiry, container) ?? "")),
      ...[message, probe?.message].flatMap((words) => (words ? quoted(namespace, words) : [])),
      ...(exitCode === 139 ? [say("failure.segfault")] : []),
      ...(restarts > 0 ? [say("failure.restarts", { restarts })] : []),
    ],
    remedies: [isRun ? you(say("failure.readLog")) : you(say("failure.readLog"), command)],
  };
}

const LONG_INIT = 2 * MINUTE;

export const initNeverEnds: Rule = (inquiry) => {
  const { pod, snapshot } = inquiry;
  const sidecars = (pod.spec.initContainers ?? []).filter(isSidecar).map(({ name }) => name);
  const running = pod.status.initContainerStatuses?.find(
    ({ name, state }) => state.running && !sidecars.includes(name),
  );
  const since = instant(running?.state.running?.startedAt) ?? snapshot.now;
  if (!running || snapshot.now - since < LONG_INIT) return undefined;
  const { name, namespace } = pod.metadata;
  return {
    code: "init-failing",
    summary: say("failure.initRuns", { container: running.name, since: time(since) }),
    evidence: printed(inquiry, running.name, tellingLine(logOf(inquiry, running.name) ?? "")),
    remedies: [you(say("failure.readLog"), `kubectl logs ${name} -n ${namespace} -c ${running.name}`)],
  };
};

/** Many programs print a CUDA error and go on, or exit with 0. */
export const quietSymptoms: Rule = (inquiry) => {
  const { pod, snapshot } = inquiry;
  const container = mainContainerOf(pod);
  const log = logOf(inquiry, container) ?? "";
  // Frameworks recover from running out of memory, and probe for a GPU that they were never given.
  const found = symptomsIn(log).find(
    ({ symptom, line }) =>
      !/^(gpu-out-of-memory|shm-too-small|image-arch)$/.test(symptom) &&
      (gpusOf(pod) > 0 || (symptom !== "no-driver-warning" && !/warn|^\S+ \S+ [WEI] /i.test(line))),
  );
  if (!found || !isWell(pod, snapshot.now)) return undefined;
  const image = pod.spec.containers.find(({ name }) => name === container)?.image ?? "";
  return symptomFinding(
    found.symptom,
    { container, image, log, evidence: printed(inquiry, container, found.line) },
    inquiry,
  );
};

export const emptyLogs: Rule = (inquiry) => {
  const { pod } = inquiry;
  const container = mainContainerOf(pod);
  if (pod.status.phase !== "Succeeded" || logOf(inquiry, container)?.trim() !== "") return undefined;
  return {
    code: "empty-logs",
    summary: say("empty.summary", { container: containerName(container, inquiry) }),
    evidence: [say("empty.why")],
    remedies: [you(say("empty.setCommand"))],
  };
};
