import type { Services } from "../../controllers/services.ts";
import { causeOf } from "../../diagnosis/describe.ts";
import { diagnose } from "../../diagnosis/diagnose.ts";
import type { Finding } from "../../diagnosis/finding.ts";
import { shortfallLine } from "../../diagnosis/rules/quota.ts";
import { subjectOf } from "../../diagnosis/subject.ts";
import type { Run } from "../../domain/run.ts";
import type { Defaults } from "../../domain/run-spec.ts";
import type { DataVolume, Storage } from "../../domain/storage.ts";
import { podFrom } from "../../fit/admission.ts";
import { quotaShortfalls } from "../../fit/quota.ts";
import { ApiError, unlessApiError } from "../../kubernetes/api.ts";
import type { GroupCluster } from "../../kubernetes/clusters.ts";
import { createObject, deleteObject, patchObject, warnsOfRestricted } from "../../kubernetes/objects.ts";
import { say, type Text } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { askingFor } from "../../manifests/gpu-time.ts";
import { defaultsFor } from "../../runs/defaults.ts";
import { filesJob, HELPER_LEASE } from "../../runs/files-pod.ts";
import { podOf } from "../../runs/in-cluster.ts";
import { progressOf } from "../../runs/progress.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { job as jobSchema, type Job } from "../../snapshot/objects/workloads.ts";
import { isTerminating, mainStatusOf } from "../../snapshot/pods.ts";
import { podsOf } from "../../snapshot/workloads.ts";
import { serial, type Serial } from "../../system/serial.ts";
import { pause } from "../../system/time.ts";
import { present } from "../../util/collections.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import { memoizeByKey } from "../../util/memoize.ts";

/** A helper gets `most` to start. A cause that will not pass is believed after `least`, when the watches have caught up. */
const START_TIME = { least: 3 * SECOND, most: MINUTE };
/** These causes pass while a volume is being made, or moved from another node. */
const PASSING = /^(mount-failed|volume-unbound)$/;
const OF_THE_IMAGE = /^(image|registry)-/;

/** A running pod that has the volume at `/data`. Disposing of it removes the pod, if it was made for this. */
export type Helper = { readonly pod: Pod; readonly isLent?: boolean } & AsyncDisposable;

type Failure = { readonly reasons: readonly Text[]; readonly isOfImage?: boolean };

/** Maps a namespace and a claim to the helper that is at work there. A local map will do, as there is one gateway. */
const shared = new Map<string, { readonly helper: Helper; users: number }>();
const serialFor = memoizeByKey<string, Serial>(serial);

/** Whoever works on a volume at the same time shares one helper, which goes with the last of them. */
export function helperFor(home: GroupCluster, storage: Storage, user: string, services: Services): Promise<Helper> {
  const key = `${home.group.namespace}/${storage.claim}`;
  return serialFor(key)(async () => {
    const known = shared.get(key);
    const { name = "", namespace } = known?.helper.pod.metadata ?? {};
    const isAlive = known && isRunning(home.cluster.snapshot().of("Pod").get(name, namespace));
    const use = isAlive ? known : { helper: await newHelper(home, storage, user, services), users: 0 };
    // Whether a run may be lent depends on who asks.
    if (use.helper.isLent) return use.helper;
    shared.set(key, use);
    use.users++;
    return {
      pod: use.helper.pod,
      async [Symbol.asyncDispose]() {
        if (--use.users > 0) return;
        if (shared.get(key) === use) shared.delete(key);
        await use.helper[Symbol.asyncDispose]();
      },
    };
  });
}

/**
 * Starts a helper pod. If its image cannot be pulled, one that the group has run takes its place. If it cannot start at
 * all, as under a full quota of pods, a run that has the volume serves instead.
 */
async function newHelper(home: GroupCluster, storage: Storage, user: string, services: Services): Promise<Helper> {
  const first = await start(home, storage);
  if ("pod" in first) return first;
  // A run with a collector has a shell. A colleague's secrets must stay out of reach.
  const runs = (await services.store.runs.recent(home.group.name, 50)).filter(
    (run) =>
      run.attempt.defaults?.collector && !run.spec.template && (run.author === user || !run.secrets?.names.length),
  );
  const lent = runs.map((run) => runningPodOf(run, storage, home)).find(Boolean);
  if (lent) return { pod: lent, isLent: true, [Symbol.asyncDispose]: () => Promise.resolve() };
  const image = first.isOfImage && runs.find(({ attempt }) => attempt.startedAt)?.spec.image;
  const second = image ? await start(home, { ...storage, image }) : first;
  if ("pod" in second) return second;
  throw new UserError(say("files.noHelper"), ...first.reasons);
}

function runningPodOf(run: Run, { claim }: Storage, { cluster }: GroupCluster): Pod | undefined {
  const pod = run.attempt.defaults?.data?.claim === claim ? podOf(run, cluster.snapshot()) : undefined;
  return isRunning(pod) ? pod : undefined;
}

const isRunning = (pod: Pod | undefined): boolean =>
  Boolean(pod && mainStatusOf(pod)?.state.running && !isTerminating(pod));

async function start(home: GroupCluster, storage: Storage): Promise<Helper | Failure> {
  const { api } = home.cluster;
  const { namespace } = home.group;
  try {
    const manifest = await manifestFor(home, storage);
    const snapshot = home.cluster.snapshot();
    const planned = podFrom(jobSchema.shape.spec.parse(manifest.spec).template, namespace, "", snapshot);
    const shortfalls = quotaShortfalls(planned, snapshot, { newJob: true });
    if (shortfalls.length > 0) return { reasons: [...shortfalls.map(shortfallLine), say("files.freeQuota")] };

    const job = await createObject(api, "Job", namespace, manifest);
    const since = performance.now();
    const remove = (): Promise<void> => deleteObject(api, job).catch(unlessApiError);
    const outcome = await started(job, home);
    if (!("status" in outcome)) return remove().then(() => outcome);
    const renewals = setInterval(() => {
      const activeDeadlineSeconds = Math.round((performance.now() - since) / SECOND) + HELPER_LEASE;
      void patchObject(api, job, { spec: { activeDeadlineSeconds } }).catch(unlessApiError);
    }, MINUTE);
    return {
      pod: outcome,
      [Symbol.asyncDispose]() {
        clearInterval(renewals);
        return remove();
      },
    };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { reasons: [say("evidence.quote", { text: error.message.slice(-300) }), say("files.tellStaff")] };
  }
}

async function manifestFor({ group, cluster }: GroupCluster, storage: Storage): Promise<{ spec: object }> {
  const snapshot = cluster.snapshot();
  const defaults = defaultsFor(askingFor(0), { ...group, storage }, snapshot);
  // A project's volume keeps its owners, since a database would refuse files whose permissions had changed.
  const data: DataVolume =
    defaults.data && storage.claim === group.storage?.claim
      ? defaults.data
      : { claim: storage.claim, hosts: defaults.data?.hosts, keepsOwners: true };
  const build = (chosen: Defaults): { spec: object } =>
    filesJob(group.namespace, storage.image, data, chosen, snapshot);
  const restricted = defaults.restricted ?? (await warnsOfRestricted(cluster.api, group.namespace, build(defaults)));
  return build({ ...defaults, restricted });
}

async function started(job: Job, { cluster }: GroupCluster): Promise<Pod | Failure> {
  for (const since = Date.now(); ; await pause(100)) {
    const snapshot = cluster.snapshot();
    const [pod] = podsOf(job, snapshot);
    const progress = progressOf(job, pod, snapshot);
    if (pod && progress === "running") return pod;
    const waited = Date.now() - since;
    if (waited < START_TIME.least) continue;
    const cause = causeOf(diagnose(subjectOf(job, snapshot), snapshot));
    const isHopeless = (progress !== "starting" || cause?.waitingHelps === false) && !PASSING.test(cause?.code ?? "");
    if (isHopeless || waited > START_TIME.most) return failureOf(cause);
    await pause(400);
  }
}

function failureOf(cause: Finding | undefined): Failure {
  const isOfImage = OF_THE_IMAGE.test(cause?.code ?? "");
  const advice = say(cause?.waitingHelps ? "files.tryLater" : isOfImage ? "files.setImage" : "files.tellStaff");
  return { isOfImage, reasons: present(cause?.summary, ...(cause?.evidence.slice(0, 2) ?? []), advice) };
}
