import { COLLECTOR, type Defaults, jobNameOf, NO_GPUS, type Run, USER_ID } from "../model/run.ts";
import { COLLECT } from "./collector.ts";
import { entryPointOf, OUTPUT_FOLDER, SOURCE_FOLDER, WORK_FOLDER } from "./scripts.ts";
import { sourceItems } from "./source.ts";

const HOME = "/home/gpubot";
/** Kubernetes replaces `$(NAME)` and `$$` in commands and variables. Doubling keeps the author's text as typed. */
const literal = (text: string): string => text.replaceAll(/\$(?=[$(])/g, "$$$$");

export const sourceNameOf = (run: Run): string => `${jobNameOf(run)}-source`;

/** The pod of a run that was described by options. */
export function podSpecOf(run: Run, defaults: Defaults): object {
  const { spec } = run;
  const { restricted, requests, limits, nodeSelector, tolerations, pullSecret, collector } = defaults;
  const env = new Map<string, string>();
  // The numeric user is in no /etc/passwd, where Python and PyTorch would look for its home and name.
  if (restricted) env.set("HOME", HOME).set("USER", "gpubot");
  for (const { name, value } of spec.env) env.set(name, literal(value));
  if (spec.gpus === 0) env.set(NO_GPUS.name, NO_GPUS.value);

  const works = spec.source !== undefined || spec.purpose === "dev";
  const output = { name: "output", mountPath: OUTPUT_FOLDER };
  const folders = [
    { name: "shm", mountPath: "/dev/shm", volume: { emptyDir: { medium: "Memory", sizeLimit: limits["memory"] } } },
    restricted && { name: "home", mountPath: HOME, volume: { emptyDir: {} } },
    // No size limit: passing one would evict the pod, and lose its log.
    (collector ?? spec.profile) && { ...output, volume: { emptyDir: {} } },
    works && { name: "work", mountPath: WORK_FOLDER, volume: { emptyDir: {} } },
    spec.source && {
      name: "source",
      mountPath: SOURCE_FOLDER,
      volume: { configMap: { name: sourceNameOf(run), defaultMode: 0o755, items: sourceItems(spec.source) } },
    },
  ].flatMap((folder) => folder || []);
  const securityContext = restricted ? { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } } : undefined;

  return {
    terminationGracePeriodSeconds: 10,
    automountServiceAccountToken: false,
    runtimeClassName: defaults.runtimeClass,
    imagePullSecrets: pullSecret ? [{ name: pullSecret }] : undefined,
    nodeSelector: Object.keys(nodeSelector).length > 0 ? nodeSelector : undefined,
    tolerations: tolerations.length > 0 ? tolerations : undefined,
    securityContext: restricted
      ? { runAsNonRoot: true, runAsUser: USER_ID, runAsGroup: USER_ID, seccompProfile: { type: "RuntimeDefault" } }
      : undefined,
    containers: [
      {
        name: "main",
        image: spec.image,
        command: entryPointOf(spec)?.map(literal),
        workingDir: works ? WORK_FOLDER : undefined,
        env: env.size > 0 ? [...env].map(([name, value]) => ({ name, value })) : undefined,
        resources: { requests, limits },
        securityContext,
        volumeMounts: folders.map(({ name, mountPath }) => ({ name, mountPath })),
      },
    ],
    initContainers: collector && [
      {
        name: COLLECTOR,
        image: spec.image,
        restartPolicy: "Always",
        command: COLLECT.map(literal),
        env: [NO_GPUS],
        resources: collector,
        securityContext,
        volumeMounts: [{ ...output, readOnly: true }],
      },
    ],
    volumes: folders.map(({ name, volume }) => ({ name, ...volume })),
  };
}
