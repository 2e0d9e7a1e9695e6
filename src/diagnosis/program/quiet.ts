import { say, time } from "../../locales/phrase.ts";
import { instant } from "../../snapshot/objects/common.ts";
import { isSidecar, mainContainerOf } from "../../snapshot/pods.ts";
import { MINUTE } from "../../util/duration.ts";
import { type Finding, you } from "../finding.ts";
import { containerName } from "../names.ts";
import type { Rule } from "../rule.ts";
import { explain } from "./explain.ts";
import { fellBack } from "./idle.ts";
import { ignoredError, ignoredErrors } from "./ignored.ts";
import { isException } from "./lines.ts";
import { hostWithoutService } from "./network.ts";
import { neverReady } from "./probe.ts";
import { logOf, printed, showing, type Sighting, sightingOf, usesGpu } from "./sighting.ts";
import { firstMatch, SIGNATURES } from "./signatures/index.ts";
import { STALLS } from "./signatures/signs.ts";
import { failureOf } from "./tries.ts";

// These rules find trouble in a container that runs, or that ended with 0.

/** Peers and Ray's workers may take this long to come up. */
const LONG_WAIT = 2 * MINUTE;

export const initNeverEnds: Rule = (inquiry) => {
  const { pod, snapshot } = inquiry;
  const sidecars = (pod.spec.initContainers ?? []).filter(isSidecar).map(({ name }) => name);
  const running = pod.status.initContainerStatuses?.find(
    ({ name, state }) => state.running && !sidecars.includes(name),
  );
  const since = instant(running?.state.running?.startedAt) ?? snapshot.now;
  if (!running || snapshot.now - since < LONG_WAIT) return undefined;
  const { name, namespace } = pod.metadata;
  const sighting = sightingOf(inquiry, running.name);
  return {
    code: "init-failing",
    summary: say("failure.initRuns", { container: running.name, since: time(since) }),
    evidence: [...sighting.log.fatal, ...sighting.log.last].slice(0, 1).map((line) => printed(sighting, line)),
    remedies: stalled(sighting)?.remedies ?? [
      you(say("failure.readLog"), `kubectl logs ${name} -n ${namespace} -c ${running.name}`),
    ],
  };
};

function stalled(sighting: Sighting): Finding | undefined {
  const stall = firstMatch(STALLS, sighting.log.stall);
  if (!stall) return undefined;
  // A name fails to resolve until its pod is up, and the program may since have gone on in silence.
  return stall.cause === "rendezvous"
    ? hostWithoutService(showing(sighting, stall))
    : explain(stall.cause, showing(sighting, stall));
}

/** A script may end with 0 although its last command found no driver. */
function lastWords(sighting: Sighting): Finding | undefined {
  const match = firstMatch(SIGNATURES, sighting.log.fatal);
  const isTelling = match?.cause === "no-nvidia-smi" || (match && ignoredErrors(sighting).includes(match.line));
  return match && isTelling && !usesGpu(sighting) ? explain(match.cause, showing(sighting, match)) : undefined;
}

/** A server whose thread or child has died may stay up, and never become ready. */
function hungAfterError(sighting: Sighting): Finding | undefined {
  const { fatal, last } = sighting.log;
  const match = firstMatch(
    SIGNATURES,
    fatal.filter((line) => last.includes(line) && isException(line)),
  );
  return match && explain(match.cause, showing(sighting, match));
}

export const quietTrouble: Rule = (inquiry) => {
  const { pod, snapshot } = inquiry;
  const { phase, containerStatuses } = pod.status;
  if (phase !== "Running" && phase !== "Succeeded") return undefined;
  return pod.spec.containers.flatMap((container) => {
    const status = containerStatuses?.find(({ name }) => name === container.name);
    const isUnready = status?.state.running && status.ready === false;
    if (!(logOf(inquiry, container.name) || isUnready) || (status && failureOf(status, snapshot.now))) return [];
    const sighting = sightingOf(inquiry, container.name);
    const age = snapshot.now - (instant(status?.state.running?.startedAt) ?? snapshot.now);
    return (
      fellBack(sighting) ??
      ignoredError(sighting) ??
      (status?.state.terminated ? lastWords(sighting) : undefined) ??
      (age > LONG_WAIT ? stalled(sighting) : undefined) ??
      (age > LONG_WAIT && isUnready
        ? (hungAfterError(sighting) ?? neverReady(sighting, snapshot.now - age))
        : undefined) ??
      []
    );
  });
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
