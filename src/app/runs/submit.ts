import { limitBreachLine } from "../../diagnosis/rules/admission.ts";
import { shortfallLine } from "../../diagnosis/rules/quota.ts";
import type { Group } from "../../domain/group.ts";
import { podsAtOnce } from "../../domain/pod-set.ts";
import { hasEnded, hasReached, type Run, runRecord } from "../../domain/run.ts";
import type { RunSpec, Source } from "../../domain/run-spec.ts";
import { isReadable } from "../../domain/secret.ts";
import type { Axis } from "../../domain/sweep.ts";
import { limitBreaches } from "../../fit/admission.ts";
import { neverFits, quotaShortfalls } from "../../fit/quota.ts";
import { code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { defaultsFor, reachOf } from "../../runs/defaults.ts";
import { variantsOf } from "../../runs/each.ts";
import { whyNoSuchGpu } from "../../runs/gpu-choice.ts";
import { plannedPod } from "../../runs/in-cluster.ts";
import { needsRoom } from "../../runs/pods.ts";
import { secretsFor } from "../../runs/secrets.ts";
import { whyVolumeKeepsOut } from "../../runs/volume-placement.ts";
import { brokenRules } from "../../scheduler/house-rules.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { OutcomeUnknown } from "../../store/runs.ts";
import type { Store } from "../../store/store.ts";
import { serial, type Serial } from "../../system/serial.ts";
import { unique } from "../../util/collections.ts";
import { SECOND } from "../../util/duration.ts";
import { memoizeByKey } from "../../util/memoize.ts";
import { insertSweep } from "../sweeps/insert.ts";
import { idFor } from "./ids.ts";

/** Every member of a sweep gets its `after` and `gates`. */
export interface Submission extends Pick<Run, "after" | "gates" | "checkout"> {
  readonly request: string;
  readonly author: string;
  readonly spec: RunSpec;
  /** Only these combinations of `spec.each` are run. */
  readonly only?: readonly Axis[][];
  /** The id of the run or sweep that this one repeats. */
  readonly repeatOf?: string;
  /** The code is a colleague's, and must not get the author's secrets. */
  readonly isWithheld?: boolean;
  /** A zip of the files of `spec.source`. */
  readonly archive?: Buffer;
}

/** A second press of the same button within this time counts as a double click. */
const DOUBLE_CLICK = 30 * SECOND;

/** Members of sweeps do not count towards `mostWaiting`, so this bounds how many one person has waiting in a group. */
const MAX_WAITING_MEMBERS = 5000;

/** The schema puts the keys in one order. */
const isSame = (...specs: RunSpec[]): boolean =>
  new Set(specs.map((spec) => JSON.stringify(runRecord.shape.spec.parse(spec)))).size === 1;

/**
 * A group submits one run at a time, or two could both pass `mostWaiting`. A local lock will do, as there is one
 * gateway.
 */
const serialFor = memoizeByKey<string, Serial>(serial);

/**
 * Once this returns, the run is stored and will be reconciled, whatever fails next. If `spec.each` has several
 * combinations, they are stored as a sweep, and this returns its first run.
 */
export const submit: typeof admit = (submission, group, ...rest) =>
  serialFor(group.name)(() => admit(submission, group, ...rest));

async function admit(
  { archive, isWithheld, only, ...submission }: Submission,
  group: Group,
  snapshot: Snapshot,
  store: Store,
  imageBytes?: number,
): Promise<Run> {
  const { name, namespace, channel } = group;
  const variants = variantsOf(submission.spec, only);
  const [spec = submission.spec] = variants;
  const isSweep = variants.length > 1;
  const attempt = { number: 1, phase: "queued" } as const;
  const saved = isWithheld ? [] : secretsFor(submission.spec, await store.secrets.of(submission.author));
  const unreadable = saved.filter((secret) => !isReadable(secret)).map((secret) => code(secret.name));
  if (unreadable.length > 0)
    throw new UserError(
      say("secret.unreadable"),
      say("secret.saveAgain", { names: unreadable }),
      say("run.nothingQueued"),
    );
  const isNoted = saved.length > 0 || isWithheld || submission.repeatOf;
  const draft = {
    format: 2,
    ...submission,
    secrets: isNoted ? { names: saved.map((secret) => secret.name), isWithheld } : undefined,
    group: name,
    namespace,
    channel,
    submittedAt: Date.now(),
    attempt,
  } as const;
  const own = (await store.runs.openOfGroup(name)).filter(
    (run) => run.author === submission.author && run.request !== submission.request,
  );
  const twin =
    submission.repeatOf &&
    own.find(
      (run) =>
        run.repeatOf === submission.repeatOf &&
        draft.submittedAt - run.submittedAt < DOUBLE_CLICK &&
        !hasEnded(run) &&
        (run.sweep?.size ?? 1) === variants.length &&
        isSame(run.spec, variants[run.sweep?.index ?? 0] ?? spec),
    );
  if (twin) throw new UserError(say("run.alreadyAgain", { id: twin.sweep?.id ?? twin.id }));
  const waiting = own.filter((run) => !hasReached(run, "released"));
  const members = waiting.filter((run) => run.sweep).length;
  const broken = brokenRules(spec, group, { waiting: isSweep ? 0 : waiting.length - members, imageBytes });
  if (isSweep && members + variants.length > MAX_WAITING_MEMBERS)
    broken.push(say("each.tooManyWaiting", { waiting: members, max: MAX_WAITING_MEMBERS }));
  if (broken.length > 0) throw new UserError(...broken, say("run.nothingQueued"));
  refuseTheImpossible({ ...draft, spec, id: idFor("run", submission.request, 0) }, group, snapshot);

  if (archive && spec.source) await keepFiles(spec.source, archive, store);
  if (isSweep) return insertSweep(draft, variants, store);
  for (let collisions = 0; ; collisions++) {
    const id = idFor("run", submission.request, collisions);
    const stored = await store.runs.insert({ ...draft, spec, id }).catch((error: unknown) => {
      throw error instanceof OutcomeUnknown ? new UserError(say("run.outcomeUnknown", { id })) : error;
    });
    if (stored.request !== submission.request) continue;
    // If this wake-up is lost, the resync wakes the run.
    store.runQueue.wake(id).catch(() => undefined);
    return stored;
  }
}

async function keepFiles({ name, digest }: Source, archive: Buffer, { runs }: Store): Promise<void> {
  const needed = (await runs.open()).flatMap((run) => (hasEnded(run) ? [] : (run.spec.source?.digest ?? [])));
  if (!(await runs.sources.set(digest, archive, unique(needed))))
    throw new UserError(say("source.noRoom", { name }), say("run.nothingQueued"));
}

function refuseTheImpossible(run: Run, group: Group, snapshot: Snapshot): void {
  const namespaces = snapshot.of("Namespace");
  if (snapshot.isCurrent && namespaces.covers() && !namespaces.get(group.namespace)) {
    throw new UserError(say("run.noNamespace", { namespace: group.namespace }), say("run.nothingQueued"));
  }
  const noSuchGpu = run.spec.gpuType ? whyNoSuchGpu(run.spec.gpuType, reachOf(group), snapshot) : [];
  if (noSuchGpu.length > 0) throw new UserError(...noSuchGpu, say("run.nothingQueued"));
  const noRoom = whyVolumeKeepsOut(run.spec, group, reachOf(group), snapshot);
  if (noRoom.length > 0) throw new UserError(...noRoom, say("run.nothingQueued"));
  const pod = plannedPod(run, defaultsFor(run.spec, group, snapshot), snapshot);
  const reasons = [
    ...quotaShortfalls(pod, snapshot, { newJob: true, pods: podsAtOnce(run.spec) })
      .filter(neverFits)
      .map(shortfallLine),
    ...limitBreaches(pod, snapshot).map(limitBreachLine),
  ];
  if (reasons.length > 0)
    throw new UserError(
      say("run.neverFits"),
      ...(podsAtOnce(run.spec) > 1 ? [needsRoom(run.spec)] : []),
      ...reasons,
      say("run.askLess"),
      say("run.nothingQueued"),
    );
}
