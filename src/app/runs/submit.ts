import { createHash } from "node:crypto";
import { limitBreachLine } from "../../diagnosis/rules/admission.ts";
import { shortfallLine } from "../../diagnosis/rules/quota.ts";
import type { Group } from "../../domain/group.ts";
import { hasEnded, hasReached, type Run, runRecord, type RunSpec } from "../../domain/run.ts";
import { isReadable } from "../../domain/secret.ts";
import { limitBreaches } from "../../fit/admission.ts";
import { neverFits, quotaShortfalls } from "../../fit/quota.ts";
import { code, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { defaultsFor, reachOf } from "../../runs/defaults.ts";
import { whyNoSuchGpu } from "../../runs/gpu-choice.ts";
import { plannedPod } from "../../runs/in-cluster.ts";
import { secretsFor } from "../../runs/secrets.ts";
import { brokenRules } from "../../scheduler/house-rules.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { OutcomeUnknown } from "../../store/runs.ts";
import type { Store } from "../../store/store.ts";
import { serial, type Serial } from "../../system/serial.ts";
import { SECOND } from "../../util/duration.ts";
import { memoizeByKey } from "../../util/memoize.ts";

/** Every member of a sweep gets its `after` and `gates`. */
export interface Submission extends Pick<Run, "after" | "gates"> {
  readonly request: string;
  readonly author: string;
  readonly spec: RunSpec;
  /** The id of the run that this one repeats. */
  readonly repeatOf?: string;
  /** The code is a colleague's, and must not get the author's secrets. */
  readonly isWithheld?: boolean;
  /** A zip of the files of `spec.source`. */
  readonly archive?: Buffer;
}

/** A second press of the same button within this time counts as a double click. */
const DOUBLE_CLICK = 30 * SECOND;

// Ids have no vowels, so that they spell no words, and no characters that look alike on a phone.
const ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz";

/** The same request always gives the same ids, so a repeat of it finds its own run. */
function runId(request: string, collisions: number): string {
  const bytes = createHash("sha256").update(`${request}/${collisions}`).digest().subarray(0, 6);
  return `run-${[...bytes].map((byte) => ID_LETTERS.charAt(byte % ID_LETTERS.length)).join("")}`;
}

/** The schema puts the keys in one order. */
const isSame = (...specs: RunSpec[]): boolean =>
  new Set(specs.map((spec) => JSON.stringify(runRecord.shape.spec.parse(spec)))).size === 1;

/**
 * A group submits one run at a time, or two could both pass `mostWaiting`. A local lock will do, as there is one
 * gateway.
 */
const serialFor = memoizeByKey<string, Serial>(serial);

/** Once this returns, the run is stored and will be reconciled, whatever fails next. */
export const submit: typeof admit = (submission, group, ...rest) =>
  serialFor(group.name)(() => admit(submission, group, ...rest));

async function admit(
  { archive, isWithheld, ...submission }: Submission,
  group: Group,
  snapshot: Snapshot,
  store: Store,
  imageBytes?: number,
): Promise<Run> {
  const { name, namespace, channel } = group;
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
  const open = await store.runs.open();
  const own = open.filter(
    (run) => run.group === name && run.author === submission.author && run.request !== submission.request,
  );
  const twin =
    submission.repeatOf &&
    own.find(
      (run) =>
        run.repeatOf === submission.repeatOf &&
        isSame(run.spec, submission.spec) &&
        draft.submittedAt - run.submittedAt < DOUBLE_CLICK &&
        !hasEnded(run),
    );
  if (twin) throw new UserError(say("run.alreadyAgain", { id: twin.id }));
  const waiting = own.filter((run) => !hasReached(run, "released"));
  const broken = brokenRules(submission.spec, group, { waiting: waiting.length, imageBytes });
  if (broken.length > 0) throw new UserError(...broken, say("run.nothingQueued"));
  refuseTheImpossible({ ...draft, id: runId(submission.request, 0) }, group, snapshot);

  const { source } = submission.spec;
  const needed = open.flatMap((run) => (hasEnded(run) ? [] : (run.spec.source?.digest ?? [])));
  if (archive && source && !(await store.runs.sources.set(source.digest, archive, needed)))
    throw new UserError(say("source.noRoom", { name: source.name }), say("run.nothingQueued"));
  for (let collisions = 0; ; collisions++) {
    const id = runId(submission.request, collisions);
    const stored = await store.runs.insert({ ...draft, id }).catch((error: unknown) => {
      throw error instanceof OutcomeUnknown ? new UserError(say("run.outcomeUnknown", { id })) : error;
    });
    if (stored.request !== submission.request) continue;
    // If this wake-up is lost, the resync wakes the run.
    store.runQueue.wake(id).catch(() => undefined);
    return stored;
  }
}

function refuseTheImpossible(run: Run, group: Group, snapshot: Snapshot): void {
  const namespaces = snapshot.of("Namespace");
  if (snapshot.isCurrent && namespaces.covers() && !namespaces.get(group.namespace)) {
    throw new UserError(say("run.noNamespace", { namespace: group.namespace }), say("run.nothingQueued"));
  }
  const noSuchGpu = run.spec.gpuType ? whyNoSuchGpu(run.spec.gpuType, reachOf(group), snapshot) : [];
  if (noSuchGpu.length > 0) throw new UserError(...noSuchGpu, say("run.nothingQueued"));
  const pod = plannedPod(run, defaultsFor(run.spec, group, snapshot), snapshot);
  const reasons = [
    ...quotaShortfalls(pod, snapshot, { newJob: true }).filter(neverFits).map(shortfallLine),
    ...limitBreaches(pod, snapshot).map(limitBreachLine),
  ];
  if (reasons.length > 0)
    throw new UserError(say("run.neverFits"), ...reasons, say("run.askLess"), say("run.nothingQueued"));
}
