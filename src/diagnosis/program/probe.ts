import { duration, say } from "../../locales/phrase.ts";
import { lastSeenAt } from "../../snapshot/objects/event.ts";
import { present } from "../../util/collections.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import type { Finding } from "../finding.ts";
import { quoted } from "../names.ts";
import { findingOf, type Sighting, valuesOf } from "./sighting.ts";
import type { Failure } from "./tries.ts";

/** A program that a liveness probe kills later than this had finished starting. */
const LONGEST_START = 20 * MINUTE;

/** Returns a finding if the kubelet ended this try because a probe failed. */
export function killedByProbe(sighting: Sighting, failure: Failure): Finding | undefined {
  const { pod, snapshot, container, log, lasted } = sighting;
  const { exitCode, startedAt = 0, finishedAt = 0 } = failure;
  const events = snapshot
    .eventsAbout(pod)
    .filter(({ involvedObject: { fieldPath } }) => !fieldPath || fieldPath.endsWith(`{${container.name}}`))
    .filter((event) => lastSeenAt(event) > startedAt);
  const killing = events.find(({ message }) => /failed (startup|liveness) probe/.test(message));
  const unhealthy = events.find(({ message }) => /^(Startup|Liveness) probe failed/.test(message));
  // Probes also fail while a program starts or crashes, so without the kubelet's word the end must look like a kill.
  const grace = (pod.spec.terminationGracePeriodSeconds ?? 30) * SECOND;
  const looksKilled =
    [0, 137, 143].includes(exitCode) || /KeyboardInterrupt|SIGTERM|signal:? 15/.test(log.fatal.join());
  const proof =
    killing ??
    (unhealthy && looksKilled && lastSeenAt(unhealthy) >= finishedAt - grace - MINUTE ? unhealthy : undefined);
  if (!proof) return undefined;

  const isStartup = /startup/i.test(proof.message);
  const answer = unhealthy?.message ?? "";
  const isWrong = /statuscode: 40\d|executable file not found/.test(answer);
  const wasUp = !isStartup && ((lasted ?? 0) > LONGEST_START || /Timeout exceeded|deadline exceeded/.test(answer));
  const kind = isWrong ? "wrong" : wasUp ? "busy" : isStartup ? "startup" : "liveness";
  const facts = present(
    ...[unhealthy, killing].map((event) => event && quoted(pod.metadata.namespace, event.message)),
    lasted !== undefined && say("probeKill.after", { lasted: duration(lasted) }),
  );
  return findingOf(
    sighting,
    "probe-failed",
    say(`probeKill.${kind}`, valuesOf(sighting)),
    say(`probeAdvice.${kind}`),
    ...facts,
  );
}
