import { instant } from "../../snapshot/objects/common.ts";
import type { ContainerStatus } from "../../snapshot/objects/pod.ts";
import { MINUTE } from "../../util/duration.ts";
import { isFlapping } from "../subject.ts";

/** How a container last ended, or why it could not be made. */
export interface Failure {
  readonly container: string;
  readonly exitCode: number;
  readonly reason: string;
  readonly message: string;
  readonly restarts: number;
  readonly startedAt?: number;
  readonly finishedAt?: number;
  /** The container runs again, and may yet do better. */
  readonly isRetrying?: boolean;
}

export function failureOf(status: ContainerStatus, now: number): Failure | undefined {
  const { name: container, restartCount: restarts, state, lastState } = status;
  const { reason = "", message = "" } = state.waiting ?? {};
  if (/^(Create|Run)ContainerError$/.test(reason))
    return { container, restarts, exitCode: 128, reason: "StartError", message };
  const ended = state.terminated ?? lastState?.terminated;
  if (!ended || ended.reason === "ContainerStatusUnknown") return undefined;
  const [startedAt, finishedAt] = [instant(ended.startedAt), instant(ended.finishedAt)];
  const loops = reason === "CrashLoopBackOff" || isFlapping(status, now);
  // A try that takes many minutes to fail never backs off, so it counts until the next one has outlived it.
  const age = now - (instant(state.running?.startedAt) ?? -Infinity);
  const isRetrying = !loops && age < (finishedAt ?? 0) - (startedAt ?? 0) + MINUTE && (!status.ready || restarts > 1);
  const failed = state.terminated && (ended.exitCode !== 0 || ended.reason === "OOMKilled");
  if (!loops && !isRetrying && !failed) return undefined;
  const words = { reason: ended.reason ?? "", message: ended.message ?? "" };
  return { container, restarts, exitCode: ended.exitCode, ...words, startedAt, finishedAt, isRetrying };
}
