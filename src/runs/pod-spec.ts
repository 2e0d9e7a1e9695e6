import { z } from "zod";
import { COLLECTOR, NO_GPUS, USER_ID } from "../domain/own-pods.ts";
import { hasMet, type Run, triesOf } from "../domain/run.ts";
import { jobNameOf } from "../domain/run-keys.ts";
import type { Defaults, RunSpec } from "../domain/run-spec.ts";
import { strings } from "../snapshot/objects/common.ts";
import { present } from "../util/collections.ts";
import { barrierPart } from "./barrier.ts";
import { LIMIT_FOLDER } from "./clock.ts";
import { dataPart } from "./data-volume.ts";
import { valuesPart } from "./each.ts";
import { gangPart } from "./gang.ts";
import { gpuAffinityOf } from "./gpu-choice.ts";
import { liveOutputPart } from "./live-output.ts";
import {
  type DraftContainer,
  type DraftPod,
  draftOf,
  folder,
  literal,
  POD_NAME,
  type PodPart,
  securityContextOf,
  withPart,
} from "./pod-part.ts";
import { repoPart } from "./repo.ts";
import { entryPointOf, OUTPUT_FOLDER, SOURCE_FOLDER, WORK_FOLDER } from "./scripts.ts";
import { guarded, secretsPart } from "./secrets.ts";
import { SIGNAL_PAST_SHELLS } from "./signals.ts";
import { sourceItems } from "./source.ts";
import { ANNOUNCE_STOP, collectorCommand, TRANSFER_SECONDS } from "./transfer.ts";

const HOME = "/home/gpubot";

export const sourceNameOf = (run: Run): string => `${jobNameOf(run)}-source`;

/** Builds a run's pod, from its options or its manifest, with all that the bot adds. */
export function podSpecOf(run: Run, defaults: Defaults, saveSeconds: number): DraftPod {
  const { spec } = run;
  const own = spec.template
    ? appliedPod(draftOf(spec.template), defaults)
    : programPod(spec, defaults, entryPointOf(spec, defaults));
  const pod = [
    {
      env: [
        { name: "GPUBOT_RUN", value: run.id },
        { name: "GPUBOT_ATTEMPT", value: String(triesOf(run)) },
      ],
    },
    valuesPart(spec),
    secretsPart(run),
    dataPart(run, defaults),
    repoPart(run, defaults),
    gangPart(spec, jobNameOf(run)),
    barrierPart(run, defaults),
    liveOutputPart(spec),
    ...foldersOf(spec, defaults, sourceNameOf(run)),
  ].reduce(withPart, own);
  return guarded(stoppable(pod, run, defaults, saveSeconds), run);
}

/** Builds a pod with only the program and its folders. `sourceName` is the ConfigMap that holds its files. */
export const plainPodSpecOf = (
  spec: RunSpec,
  defaults: Defaults,
  command: readonly string[] | undefined,
  sourceName: string,
  after?: Run["after"],
): DraftPod =>
  [
    valuesPart(spec),
    dataPart({ id: sourceName, spec, after }, defaults),
    gangPart(spec, sourceName),
    ...foldersOf(spec, defaults, sourceName),
  ]
    .map(unprefixed)
    .reduce(withPart, programPod(spec, defaults, command));

/** `/gpu apply` refuses the bot's own names for volumes. */
function unprefixed({ mounts, volumes, ...part }: PodPart): PodPart {
  const renamed = <T extends { name: string }>(one: T): T => ({ ...one, name: one.name.replace(/^gpubot-/, "") });
  return { ...part, mounts: mounts?.map(renamed), volumes: volumes?.map(renamed) };
}

const hasWorkFolder = ({ source, repo, purpose }: RunSpec): boolean => Boolean(source ?? repo) || purpose === "dev";

function programPod(spec: RunSpec, defaults: Defaults, command: readonly string[] | undefined): DraftPod {
  const { restricted, requests, limits, nodeSelector, tolerations, pullSecret } = defaults;
  const env = spec.env.map(({ name, value }) => ({ name, value: literal(value) }));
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
        workingDir: hasWorkFolder(spec) ? WORK_FOLDER : undefined,
        env: spec.gpus === 0 ? [...env, NO_GPUS] : env,
        resources: { requests, limits },
        securityContext: securityContextOf(defaults),
      },
    ],
  };
}

const sizes = z.object({
  resources: z.looseObject({ requests: strings.optional(), limits: strings.optional() }).optional(),
});

/** An applied Job's first container is the program, and gives up room for the collector as a run's does. */
function appliedPod(pod: DraftPod, defaults: Defaults): DraftPod {
  const [program, ...others] = pod.containers;
  const own = sizes.parse(program).resources;
  const resources = {
    ...own,
    requests: { ...own?.requests, ...defaults.requests },
    limits: { ...own?.limits, ...defaults.limits },
  };
  return { affinity: gpuAffinityOf(defaults), ...pod, containers: [{ ...program, resources }, ...others] };
}

function hasOwnUser({ template }: RunSpec): boolean {
  const pod = template && draftOf(template);
  return pod !== undefined && pod.securityContext?.["runAsUser"] !== USER_ID;
}

function foldersOf(spec: RunSpec, { restricted, limits, collector }: Defaults, sourceName: string): PodPart[] {
  const { source } = spec;
  return present<PodPart>(
    folder("shm", "/dev/shm", { emptyDir: { medium: "Memory", sizeLimit: limits["memory"] } }),
    // The numeric user is in no /etc/passwd, where Python and PyTorch would look for its home and name.
    restricted &&
      !hasOwnUser(spec) && {
        ...folder("home", HOME),
        env: [
          { name: "HOME", value: HOME },
          { name: "USER", value: "gpubot" },
        ],
      },
    Boolean(collector ?? spec.profile) && folder("output", OUTPUT_FOLDER),
    hasWorkFolder(spec) && folder("work", WORK_FOLDER),
    source &&
      !source.upload &&
      folder("source", SOURCE_FOLDER, {
        configMap: { name: sourceName, defaultMode: 0o755, items: sourceItems(source) },
      }),
  );
}

/** Adds what the pod needs to stop gracefully and hand over its results. */
function stoppable(pod: DraftPod, run: Run, { collector }: Defaults, usualSaveSeconds: number): DraftPod {
  const isDev = run.spec.purpose === "dev";
  const needsHook = !isDev && !hasMet(run, "no-shell");
  const saveSeconds = pod.terminationGracePeriodSeconds ?? usualSaveSeconds;
  const parts = present<PodPart>(
    needsHook && { container: { lifecycle: { preStop: { exec: { command: SIGNAL_PAST_SHELLS } } } } },
    isDev && LIMIT_FOLDER,
    collector && collectorPart(pod.containers[0], collector, saveSeconds),
  );
  return {
    // As PID 1, a program with no handler would ignore SIGTERM and hold its GPU for the whole grace period.
    shareProcessNamespace: isDev ? undefined : true,
    ...parts.reduce(withPart, pod),
    terminationGracePeriodSeconds: saveSeconds + (collector ? TRANSFER_SECONDS : 0),
  };
}

/** The collector runs as the program does, so that it may read its files and signal it. */
function collectorPart(program: DraftContainer, resources: object, saveSeconds: number): PodPart {
  const shared = (program.volumeMounts ?? []).filter(({ mountPath }) => mountPath === OUTPUT_FOLDER);
  return {
    volumes: LIMIT_FOLDER.volumes,
    initContainers: [
      {
        name: COLLECTOR,
        image: program["image"],
        imagePullPolicy: program["imagePullPolicy"],
        restartPolicy: "Always",
        command: collectorCommand(saveSeconds).map(literal),
        lifecycle: { preStop: { exec: { command: ANNOUNCE_STOP } } },
        env: [NO_GPUS, ...(program.env ?? []).filter(({ name }) => name === POD_NAME.name)],
        resources,
        securityContext: program["securityContext"],
        volumeMounts: [...shared.map((mount) => ({ ...mount, readOnly: true })), ...(LIMIT_FOLDER.mounts ?? [])],
      },
    ],
  };
}
