import type { ContainerStatus, Pod } from "../snapshot/objects/pod.ts";
import { mainContainerOf, statusesOf } from "../snapshot/pods.ts";
import { present } from "../util/collections.ts";
import { excerptOf } from "./program/excerpt.ts";
import { gpusGiven } from "./program/sighting.ts";
import { failureOf } from "./program/tries.ts";
import { isWell, type Subject } from "./subject.ts";

/** A reader resolves with undefined if the log is unavailable. */
export type LogReader = (pod: Pod, container: string, previous: boolean) => Promise<string | undefined>;

/** Returns the log of the try that failed, or else of the one that runs. A kubelet may have either under the other's name. */
async function tellingLog(
  pod: Pod,
  status: ContainerStatus,
  now: number,
  read: LogReader,
): Promise<string | undefined> {
  const { name, state, restartCount } = status;
  if (restartCount === 0 || !failureOf(status, now)) return read(pod, name, false);
  const [previous, current] = await Promise.all([read(pod, name, true), read(pod, name, false)]);
  const logs = state.terminated ? [current, previous] : [previous, current];
  return logs.find((log) => log?.trim()) ?? current;
}

/** Adds to the subject the logs that its diagnosis can use: the program's own, and those of containers that failed. */
export async function withLogs(subject: Subject, now: number, read: LogReader): Promise<Subject> {
  const pods = present(subject.stage === "on-node" && subject.pod, subject.alsoTroubled, ...(subject.partners ?? []));
  const entries = pods.flatMap((pod) => {
    const programs = [mainContainerOf(pod), ...pod.spec.containers.filter(gpusGiven).map(({ name }) => name)];
    return statusesOf(pod)
      .filter(({ state, restartCount }) => !state.waiting || restartCount > 0)
      .filter(({ name }) => programs.includes(name) || !isWell(pod, now))
      .map(async (status): Promise<[string, string][]> => {
        const log = await tellingLog(pod, status, now, read);
        return log === undefined ? [] : [[`${pod.metadata.name}/${status.name}`, excerptOf(log)]];
      });
  });
  return { ...subject, logs: Object.fromEntries((await Promise.all(entries)).flat()) };
}
