import { duration, say } from "../../locales/phrase.ts";
import { type Event, lastSeenAt } from "../../snapshot/objects/event.ts";
import { maxBy, present } from "../../util/collections.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import type { Finding } from "../finding.ts";
import { quoted } from "../names.ts";
import { findingOf, launchOf, own, shows, type Sighting, valuesOf } from "./sighting.ts";
import type { Failure } from "./tries.ts";

/** A program that a liveness probe kills later than this had finished starting. */
const LONGEST_START = 20 * MINUTE;

/** The kubelet repeats an event only every few minutes. */
const RECENT = 10 * MINUTE;
const MISSING =
  /sh: (?:line )?(?:\d+: )?([^\s:]{1,200}): (?:command not found|not found|No such file)|exec: \\?"([^\s"\\]{1,200}).{0,400}(?:executable file not found|no such file)|can't open file '([^']{1,200})'/;

const eventsSince = ({ pod, snapshot, container }: Sighting, since: number): Event[] =>
  snapshot
    .eventsAbout(pod)
    .filter(({ involvedObject: { fieldPath } }) => !fieldPath || fieldPath.endsWith(`{${container.name}}`))
    .filter((event) => lastSeenAt(event) > since);

/** Returns what is wrong with a probe that no amount of waiting would pass, and what to name in the advice. */
function flawOf(
  sighting: Sighting,
  answer: string,
): ["command" | "path" | "login" | "scheme" | "port" | "host", string?] | undefined {
  const command = MISSING.exec(answer)?.slice(1).find(Boolean);
  if (command) return ["command", command];
  if (/statuscode: 40[13]/.test(answer)) return ["login"];
  // Triton answers 400 while it loads.
  if (/statuscode: 40[45]/.test(answer)) return ["path"];
  if (/HTTP response to HTTPS client/.test(answer)) return ["scheme"];
  const [, probed] = /dial tcp \S{1,60}:(\d+): connect: connection refused/.exec(answer) ?? [];
  const [, host = "", port] = /^(.*):(\d+)$/.exec(shows(sighting, "listening")?.name ?? "") ?? [];
  if (!probed || !port) return undefined;
  if (probed === port) return /^(127\.|localhost)/.test(host) ? ["host"] : undefined;
  // A port that the command names may belong to a second server, which is still starting.
  return launchOf(sighting).command.split(/\D/).includes(probed) ? undefined : ["port", port];
}

function wrongProbe(sighting: Sighting, { message }: Event): Finding | undefined {
  const [flaw, name = ""] = flawOf(sighting, message.slice(0, 1000)) ?? [];
  if (!flaw) return undefined;
  const probe = `${/Startup|Readiness/.exec(message)?.[0].toLowerCase() ?? "liveness"}Probe`;
  const values = { ...valuesOf(sighting), probe, name: own(sighting, name) };
  const [summary, advice] = [say(`wrongProbe.${flaw}`, values), say(`probeFix.${flaw}`, values)];
  const finding = findingOf(
    sighting,
    "probe-failed",
    summary,
    advice,
    quoted(sighting.pod.metadata.namespace, message),
  );
  return { ...finding, waitingHelps: false };
}

/** Returns a finding if a container that runs is kept from being ready by a probe that cannot pass. */
export function neverReady(sighting: Sighting, startedAt: number): Finding | undefined {
  const events = eventsSince(sighting, Math.max(startedAt, sighting.snapshot.now - RECENT));
  const latest = maxBy(
    events.filter(({ message }) => /(Startup|Readiness) probe (failed|errored)/.test(message)),
    lastSeenAt,
  );
  return latest && wrongProbe(sighting, latest);
}

/** Returns a finding if the kubelet ended this try because a probe failed. */
export function killedByProbe(sighting: Sighting, failure: Failure): Finding | undefined {
  const { pod, log, lasted } = sighting;
  const { exitCode, startedAt = 0, finishedAt = 0 } = failure;
  const events = eventsSince(sighting, startedAt);
  const killing = events.find(({ message }) => /failed (startup|liveness) probe/.test(message));
  const unhealthy = maxBy(
    events.filter(({ message }) => /(Startup|Liveness) probe failed/.test(message)),
    lastSeenAt,
  );
  // Probes also fail while a program starts or crashes, so without the kubelet's word the end must look like a kill.
  const grace = (pod.spec.terminationGracePeriodSeconds ?? 30) * SECOND;
  const looksKilled =
    [0, 137, 143].includes(exitCode) || /KeyboardInterrupt|SIGTERM|signal:? 15/.test(log.fatal.join());
  const proof =
    killing ??
    (unhealthy && looksKilled && lastSeenAt(unhealthy) >= finishedAt - grace - MINUTE ? unhealthy : undefined);
  if (!proof) return undefined;
  const wrong = unhealthy && wrongProbe(sighting, unhealthy);
  if (wrong) return wrong;

  const isStartup = /startup/i.test(proof.message);
  const answer = unhealthy?.message ?? "";
  const wasUp = !isStartup && ((lasted ?? 0) > LONGEST_START || /Timeout exceeded|deadline exceeded/.test(answer));
  const kind = wasUp ? "busy" : isStartup ? "startup" : "liveness";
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
