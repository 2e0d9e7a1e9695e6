import type { Pod } from "../snapshot/objects/pod.ts";
import { mainContainerOf, statusesOf } from "../snapshot/pods.ts";
import { isWell, type Subject } from "./subject.ts";
import { excerptOf } from "./program/symptoms.ts";

/** A reader resolves with undefined if the log is unavailable. */
export type LogReader = (pod: Pod, container: string, previous: boolean) => Promise<string | undefined>;

/** Adds to the subject the logs that its diagnosis can use: the program's own, and those of containers that failed. */
export async function withLogs(subject: Subject, now: number, read: LogReader): Promise<Subject> {
  const pods = [subject.stage === "on-node" ? subject.pod : undefined, subject.alsoTroubled].filter(
    (pod) => pod !== undefined,
  );
  const entries = pods.flatMap((pod) =>
    statusesOf(pod)
      .filter(({ state, restartCount }) => !state.waiting || restartCount > 0)
      .filter(({ name }) => name === mainContainerOf(pod) || !isWell(pod, now))
      .map(async ({ name, restartCount }): Promise<[string, string][]> => {
        const tries = restartCount > 0 && !isWell(pod, now) ? [true, false] : [false];
        const logs = (await Promise.all(tries.map((previous) => read(pod, name, previous)))).filter(
          (log) => log !== undefined,
        );
        return logs.length > 0 ? [[`${pod.metadata.name}/${name}`, excerptOf(logs.join("\n"))]] : [];
      }),
  );
  return { ...subject, logs: Object.fromEntries((await Promise.all(entries)).flat()) };
}
