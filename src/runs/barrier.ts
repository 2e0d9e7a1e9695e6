import { podsAtOnce } from "../domain/pod-set.ts";
import { NO_GPUS } from "../domain/own-pods.ts";
import { hasMet, type Run } from "../domain/run.ts";
import type { Defaults } from "../domain/run-spec.ts";
import { conditionOf, instant } from "../snapshot/objects/common.ts";
import type { ContainerStatus, Pod } from "../snapshot/objects/pod.ts";
import { startedAt } from "../snapshot/pods.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { MINUTE } from "../util/duration.ts";
import { DOWNLOAD_SECONDS } from "./clock.ts";
import { helperResourcesOf, literal, type PodPart, securityContextOf } from "./pod-part.ts";
import { shell } from "./shell.ts";

// No program of a gang starts until every pod has its node, its image and its code. Otherwise the first would use up
// its time limit, and torchrun's ten minutes of patience, while another node downloads. An init container holds each back.

export const BARRIER = "wait-for-all";

/** The bot sets this annotation to open the barrier, and the kubelet copies it into a file. */
export const OPEN = "gpubot/all-ready";

/** The barrier exits with this code if it is never opened, so that the GPUs are free while the bot is down. */
const GAVE_UP = 75;
const FOLDER = "/gpubot/barrier";
const AUTOSCALER_TIME = 15 * MINUTE;

const WAIT = `command -v sleep >/dev/null || exit 127
trap 'exit 143' TERM
left=${DOWNLOAD_SECONDS}
until [ -s ${FOLDER}/open ]; do
  [ $((left -= 1)) -gt 0 ] || exit ${GAVE_UP}
  sleep 1 & wait $!
done`;

export function barrierPart(run: Run, defaults: Defaults): PodPart {
  const { spec } = run;
  if (!spec.pods?.isGang || podsAtOnce(spec) === 1 || hasMet(run, "no-shell")) return {};
  const name = "gpubot-barrier";
  return {
    volumes: [
      { name, downwardAPI: { items: [{ path: "open", fieldRef: { fieldPath: `metadata.annotations['${OPEN}']` } }] } },
    ],
    initContainers: [
      {
        name: BARRIER,
        image: spec.image,
        command: shell(WAIT).map(literal),
        env: [NO_GPUS],
        resources: helperResourcesOf(defaults),
        securityContext: securityContextOf(defaults),
        volumeMounts: [{ name, mountPath: FOLDER }],
      },
    ],
  };
}

export const barrierStatusOf = (pod: Pod): ContainerStatus | undefined =>
  pod.status.initContainerStatuses?.find(({ name }) => name === BARRIER);

export function hasReachedBarrier(pod: Pod): boolean {
  const { running, terminated } = barrierStatusOf(pod)?.state ?? {};
  return running !== undefined || terminated?.exitCode === 0;
}

/** Whether some pods of a gang have held their GPUs too long for others that have no node. */
export function isPartialStart({ spec }: Run, pods: readonly Pod[], snapshot: Snapshot, patience: number): boolean {
  if (!spec.pods?.isGang) return false;
  if (pods.some((pod) => barrierStatusOf(pod)?.state.terminated?.exitCode === GAVE_UP)) return true;
  const placed = pods.filter((pod) => pod.spec.nodeName);
  if (placed.length === 0 || placed.length >= podsAtOnce(spec)) return false;
  const isNodeComing = pods.some(
    (pod) =>
      !pod.spec.nodeName &&
      snapshot.eventsAbout(pod).some(({ reason }) => /^(TriggeredScaleUp|Nominated)$/.test(reason)),
  );
  const times = placed.map((pod) => instant(conditionOf(pod, "PodScheduled")?.lastTransitionTime) ?? startedAt(pod));
  return snapshot.now - Math.max(...times) >= Math.max(patience, isNodeComing ? AUTOSCALER_TIME : 0);
}

export const partialStartsOf = ({ lostAttempts = [] }: Run): number =>
  lostAttempts.filter(({ cause }) => cause === "partial-start").length;
