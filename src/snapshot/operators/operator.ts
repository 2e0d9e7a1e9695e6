import { z } from "zod";
import { SECOND } from "../../util/duration.ts";
import { type Condition, instant, optionalNumber } from "../objects/common.ts";
import { type PodTemplate, podTemplate } from "../objects/pod.ts";

/** Pods that are made from one template. */
export interface PodSet {
  readonly name: string;
  readonly count: number;
  readonly template: PodTemplate;
}

/** Every operator's workload answers these questions, so that no rule has to know its kind. */
export interface Outline {
  /** This is empty if the templates lie elsewhere, since a guessed pod would bring wrong findings. */
  readonly podSets: readonly PodSet[];
  /** `new` means that the operator has written no status. */
  readonly state: "new" | "active" | "suspended" | "succeeded" | "failed";
  /** What its status says is wrong, the most telling first. */
  readonly complaints: readonly string[];
  /** Pods for which this gives the same key do no work until all of them run. */
  readonly gangKeyOf?: (podName: string) => string;
  /** When the operator will remove its pods, if that is known. */
  readonly endsAt?: number;
  /** The runtime that it names or, failing that, the model format by which one is chosen. */
  readonly runtime?: string;
  /** The metric that its trials have to print. */
  readonly metric?: string;
  /** The setting that makes some of its pods wait until the others are ready. */
  readonly staged?: string;
  /** The setting that has to change for it to go on after a suspension, or to free its pods at its end. */
  readonly resumeBy?: string;
  readonly cleanUpBy?: string;
}

export interface Operator<T> {
  readonly apiVersion: string;
  readonly olderVersion?: string;
  readonly plural: string;
  readonly namespaced: true;
  readonly apiKind?: string;
  readonly shortName?: string;
  /** The label that ties a pod to the workload, where the owners in between are out of view. */
  readonly podLabel: string;
  /** The usual name of the operator's own pods, and a pattern for its variants. */
  readonly controller: readonly [string, RegExp];
  readonly schema: z.ZodType<T>;
  readonly outline: (object: T) => Outline;
}

export const operator = <T>(definition: Omit<Operator<T>, "namespaced">): Operator<T> => ({
  ...definition,
  namespaced: true,
});

export const ONE_GANG = (): string => "";

export const template = podTemplate.prefault({});
export const replicated = z.object({ replicas: optionalNumber, template });

/** Most operators follow the Job's habits in their conditions. */
export function stateOf(conditions: readonly Condition[], suspend = false): Outline["state"] {
  const holds = (pattern: RegExp): boolean =>
    conditions.some(({ type, status }) => status === "True" && pattern.test(type));
  if (holds(/^Failed$/)) return "failed";
  if (holds(/^(Succeeded|Completed?)$/)) return "succeeded";
  if (suspend || holds(/^(Suspended|Stopped)$/)) return "suspended";
  return conditions.length > 0 ? "active" : "new";
}

export const inWords = (reason: string | undefined, message: string | undefined): string[] =>
  (reason ?? message) ? [[reason, message].filter(Boolean).join(": ")] : [];

/** Returns the words of the conditions that report a fault, or that deny one of `wanted`. */
export const complaintsIn = (conditions: readonly Condition[], wanted = /^$/): string[] =>
  conditions
    .filter(({ type, status }) =>
      status === "True" ? /Fail|Error|Degraded|Restarting|Unavailable/.test(type) : wanted.test(type),
    )
    .flatMap(({ reason, message }) => inWords(reason, message));

export function secondsAfter(start: string | null | undefined, seconds: number | undefined): number | undefined {
  const at = instant(start);
  return at === undefined || seconds === undefined ? undefined : at + seconds * SECOND;
}
