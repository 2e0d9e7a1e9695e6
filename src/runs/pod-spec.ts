import {
  COLLECTOR,
  type Defaults,
  hasMet,
  jobNameOf,
  NO_GPUS,
  type Run,
  type RunSpec,
  USER_ID,
} from "../domain/run.ts";
import { gpuAffinityOf } from "./gpu-choice.ts";
import { entryPointOf, OUTPUT_FOLDER, SIGNAL_PAST_SHELLS, SOURCE_FOLDER, WORK_FOLDER } from "./scripts.ts";
import { sourceItems } from "./source.ts";
import { ANNOUNCE_STOP, collectorCommand, TRANSFER_SECONDS } from "./transfer.ts";

const HOME = "/home/gpubot";
/** Kubernetes replaces `$(NAME)` and `$$` in commands and variables. Doubling keeps the author's text as typed. */
const literal = (text: string): string => text.replaceAll(/\$(?=[$(])/g, "$$$$");

export const sourceNameOf = (run: Run): string => `${jobNameOf(run)}-source`;

const OUTPUT = { name: "output", mountPath: OUTPUT_FOLDER };

const securityContextOf = ({ restricted }: Defaults): object | undefined =>
  restricted ? { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } } : undefined;

/** Builds the pod of a run given by options, with what it needs to stop gracefully and hand over its results. */
export function podSpecOf(run: Run, defaults: Defaults, saveSeconds: number): Readonly<Record<string, unknown>> {
  const { spec } = run;
  const { collector } = defaults;
  const { containers, ...plain } = plainPodSpecOf(spec, defaults, entryPointOf(spec, defaults), sourceNameOf(run));
  const isDev = spec.purpose === "dev";
  const needsHook = !isDev && !hasMet(run, "no-shell");
  return {
    ...plain,
    terminationGracePeriodSeconds: saveSeconds + (collector ? TRANSFER_SECONDS : 0),
    // As PID 1, a program with no handler would ignore SIGTERM and hold its GPU for the whole grace period.
    shareProcessNamespace: isDev ? undefined : true,
    containers: containers.map((main) => ({
      ...main,
      lifecycle: needsHook ? { preStop: { exec: { command: SIGNAL_PAST_SHELLS } } } : undefined,
    })),
    initContainers: collector && [
      {
        name: COLLECTOR,
        image: spec.image,
        restartPolicy: "Always",
        command: collectorCommand(saveSeconds).map(literal),
        lifecycle: { preStop: { exec: { command: ANNOUNCE_STOP } } },
        env: [NO_GPUS],
        resources: collector,
        securityContext: securityContextOf(defaults),
        volumeMounts: [{ ...OUTPUT, readOnly: true }],
      },
    ],
  };
}

/** Builds a pod with only the program and its folders. `sourceName` is the ConfigMap that holds its files. */
export function plainPodSpecOf(
  spec: RunSpec,
  defaults: Defaults,
  command: readonly string[] | undefined,
  sourceName: string,
): Readonly<Record<string, unknown>> & { readonly containers: readonly object[] } {
  const { restricted, requests, limits, nodeSelector, tolerations, pullSecret, collector } = defaults;
  const env = new Map<string, string>();
  // The numeric user is in no /etc/passwd, where Python and PyTorch would look for its home and name.
  if (restricted) env.set("HOME", HOME).set("USER", "gpubot");
  for (const { name, value } of spec.env) env.set(name, literal(value));
  if (spec.gpus === 0) env.set(NO_GPUS.name, NO_GPUS.value);

  const works = spec.source !== undefined || spec.purpose === "dev";
  const folders = [
    { name: "shm", mountPath: "/dev/shm", volume: { emptyDir: { medium: "Memory", sizeLimit: limits["memory"] } } },
    restricted && { name: "home", mountPath: HOME, volume: { emptyDir: {} } },
    (collector ?? spec.profile) && { ...OUTPUT, volume: { emptyDir: {} } },
    works && { name: "work", mountPath: WORK_FOLDER, volume: { emptyDir: {} } },
    spec.source && {
      name: "source",
      mountPath: SOURCE_FOLDER,
      volume: { configMap: { name: sourceName, defaultMode: 0o755, items: sourceItems(spec.source) } },
    },
  ].flatMap((folder) => folder || []);

  return {
    automountServiceAccountToken: false,
    runtimeClassName: defaults.runtimeClass,
    imagePullSecrets: pullSecret ? [{ name: pullSecret }] : undefined,
    nodeSelector: Object.keys(nodeSelector).length > 0 ? nodeSelector : undefined,
    affinity: gpuAffinityOf(defaults),
    tolerations: tolerations.length > 0 ? tolerations : undefined,
    securityContext: restricted
      ? { runAsNonRoot: true, runAsUser: USER_ID, runAsGroup: USER_ID, seccompProfile: { type: "RuntimeDefault" } }
      : undefined,
    containers: [
      {
        name: "main",
        image: spec.image,
        command: command?.map(literal),
        workingDir: works ? WORK_FOLDER : undefined,
        env: env.size > 0 ? [...env].map(([name, value]) => ({ name, value })) : undefined,
        resources: { requests, limits },
        securityContext: securityContextOf(defaults),
        volumeMounts: folders.map(({ name, mountPath }) => ({ name, mountPath })),
      },
    ],
    volumes: folders.map(({ name, volume }) => ({ name, ...volume })),
  };
}
