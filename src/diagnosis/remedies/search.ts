import { unmodelled } from "../../fit/unmodelled.ts";
import { code, confidential, joined, say } from "../../locales/phrase.ts";
import type { PodSpec } from "../../snapshot/objects/pod.ts";
import { operatorsAbove } from "../../snapshot/ownership.ts";
import { isPlaced, timeLimitOf } from "../../snapshot/pods.ts";
import { refOf, rootOf, type Workload } from "../../snapshot/workloads.ts";
import { groupBy, sum, unique } from "../../util/collections.ts";
import type { Finding, Remedy } from "../finding.ts";
import { nodeFits } from "../node-fits.ts";
import { unseenForPlacing } from "../partial-view.ts";
import type { Inquiry } from "../rule.ts";
import { blockedRollout } from "../rules/rollout.ts";
import { admissionWays } from "./admission-fixes.ts";
import { type Change, isWorkload, podPatchOf, recreates, withPodSpec } from "./change.ts";
import { COST, type Fix, type Ways } from "./fix.ts";
import { holdWays } from "./hold-fixes.ts";
import { kubectlFor } from "./kubectl.ts";
import { nodeWays } from "./node-fixes.ts";
import { trial } from "./trial.ts";
import { without } from "./what-if.ts";

// These limits keep an answer quick in a large cluster. Past them, general advice is given in place of a checked
// remedy.
const MAX = { pods: 32, nodes: 8, plans: 8, trials: 12 };

type Plan = readonly Fix[];

const costOf = (plan: Plan): number => sum(plan, ({ cost }) => cost);
const isYours = (plan: Plan): boolean => plan.every(({ by }) => by === "you");
const cheapest = (plans: Ways): Plan[] => plans.toSorted((a, b) => costOf(a) - costOf(b));

function together(a: Plan, b: Plan): Plan {
  const steps = new Map<string, Fix>();
  for (const fix of [...a, ...b]) if (fix.cost >= (steps.get(fix.key)?.cost ?? 0)) steps.set(fix.key, fix);
  return [...steps.values()];
}

/** Returns every combination of one way past each blocker. If a blocker has no way past, there are none. */
function combinations(blockers: readonly Ways[], { isRun }: Inquiry): Plan[] {
  const possible = (way: Plan): boolean => !isRun || way.every(({ edit, options }) => !edit || options);
  return blockers.reduce<Plan[]>(
    (plans, ways) =>
      cheapest(plans.flatMap((plan) => ways.filter(possible).map((way) => together(plan, way)))).slice(0, MAX.plans),
    [[]],
  );
}

/** `fit` keeps every reason, so each promising node tells at once all that would have to change for it. */
function plansFor(inquiry: Inquiry, held: readonly Ways[]): Plan[] {
  const { pod, fitsNowhere, closest, meant, snapshot } = inquiry;
  const before = [...held, ...admissionWays(inquiry)];
  if (!fitsNowhere) return combinations(before, inquiry);
  const holdsOwn = new Set(
    snapshot
      .of("Pod")
      .in(pod.metadata.namespace)
      .map(({ spec }) => spec.nodeName),
  );
  const gap = ({ node, misfits }: (typeof meant)[number]): number =>
    sum(misfits, (misfit) => 1 + (misfit.reason === "resource" ? 1 - misfit.free / misfit.requested : 0)) -
    (holdsOwn.has(node.metadata.name) ? 0.1 : 0);
  const nearest = (fits: typeof meant, max: number): typeof meant =>
    fits
      .map((nodeFit) => ({ nodeFit, gap: gap(nodeFit) }))
      .toSorted((a, b) => a.gap - b.gap)
      .slice(0, max)
      .map(({ nodeFit }) => nodeFit);
  const nodes = unique([...nearest(closest, MAX.nodes), ...(meant.length > closest.length ? nearest(meant, 2) : [])]);
  const plans = cheapest(nodes.flatMap((nodeFit) => combinations([...before, ...nodeWays(nodeFit, inquiry)], inquiry)));
  return [...groupBy(plans, (plan) => plan.map(({ key }) => key).join()).values()].map(([plan]) => plan);
}

function changingStrategy(inquiry: Inquiry): Fix[] {
  const object = rootOf(inquiry.workload, inquiry.snapshot);
  if (object.kind !== "Deployment" || object.spec.strategy.type === "Recreate") return [];
  const strategy = { type: "RollingUpdate", rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } };
  const change = { op: "patch", object, after: { ...object, spec: { ...object.spec, strategy } } } as const;
  return [{ key: "strategy", cost: COST.strategy, by: "you", text: say("fix.strategy"), change }];
}

/**
 * Returns the objects that hold the template. A CronJob's is changed too, or its next Job would wait as this one does.
 */
function templateOwners({ workload, maker, snapshot }: Inquiry): Workload[] {
  const root = rootOf(workload, snapshot);
  return root.kind === "CronJob" && maker.kind === "Job" ? [maker, root] : [root];
}

function changesOf(plan: Plan, inquiry: Inquiry): Change[] {
  const direct = plan.flatMap(({ change }) => change ?? []);
  const edits = plan.flatMap(({ edit }) => edit ?? []);
  if (edits.length === 0) return direct;
  const edit = (spec: PodSpec): PodSpec => edits.reduce((edited, next) => next(edited), spec);
  const owners = templateOwners(inquiry);
  const edited = owners.map((object): Change => {
    const earlier = direct.find((change) => change.object === object);
    const base = earlier?.op === "patch" && isWorkload(earlier.after) ? earlier.after : object;
    return { op: "patch", object, after: withPodSpec(base, edit) };
  });
  // A StatefulSet never replaces a pod that has not become ready.
  const stale =
    owners[0]?.kind === "StatefulSet" ? inquiry.pending.map((object): Change => ({ op: "delete", object })) : [];
  return [...edited, ...stale, ...direct.filter(({ object }) => !owners.some((owner) => owner === object))];
}

/**
 * Returns the least drastic remedy that works and, if that needs staff, the least drastic that the asker can apply
 * alone.
 */
export function workOutRemedies(inquiry: Inquiry, findings: readonly Finding[]): Remedy[] {
  const helpIsComing = findings.some(
    ({ code: cause }) => cause === "preemption-under-way" || cause === "autoscaler-provisioning",
  );
  if (helpIsComing || inquiry.pending.length + inquiry.lacking > MAX.pods) return [];
  const atOnce = search(inquiry, findings);
  const isGentle = atOnce.some(({ by, changes = [] }) => by === "you" && changes.every(({ op }) => op === "patch"));
  if (isGentle || !inquiry.isRun || !findings.some(({ waitingHelps }) => waitingHelps === false)) return atOnce;

  // A run can wait in line, so it is enough that it fits once the work that has a time limit is over.
  const { pod, snapshot } = inquiry;
  const passing = snapshot
    .of("Pod")
    .all()
    .filter((other) => isPlaced(other) && timeLimitOf(other) !== undefined);
  const later = without(passing, snapshot);
  const inTurn = search({ ...inquiry, ...nodeFits(pod, later), snapshot: later }, findings);
  return inTurn.length === 0
    ? atOnce
    : inTurn.map((remedy) => ({ ...remedy, text: joined(" ", remedy.text, say("fix.thenWaits")) }));
}

function search(inquiry: Inquiry, findings: readonly Finding[]): Remedy[] {
  const strategy = changingStrategy(inquiry);
  let open = cheapest([
    ...(blockedRollout(inquiry) ? [strategy] : []),
    ...plansFor(inquiry, holdWays(inquiry, findings)),
  ]);
  const found: Plan[] = [];
  for (let trials = 0; trials < MAX.trials; trials++) {
    const [plan, ...rest] = open.filter((one) => one.length > 0 && (found.length === 0 || isYours(one)));
    if (!plan) break;
    const { stuck, placed } = trial(changesOf(plan, inquiry), inquiry);
    if (!stuck) found.push(plan);
    if (!stuck && isYours(plan)) break;
    // A plan that helped some of the pods, or met a further blocker, is tried again with the next step added.
    const further =
      stuck && (placed > 0 || stuck.stage === "admission")
        ? plansFor({ ...stuck, ...nodeFits(stuck.pod, stuck.snapshot), workload: inquiry.workload }, []).slice(0, 1)
        : [];
    const extended = [...further, ...(stuck?.stage === "admission" ? [strategy] : [])]
      .map((more) => together(plan, more))
      .filter((longer) => costOf(longer) > costOf(plan));
    open = placed > 0 && stuck ? [...extended, ...rest] : cheapest([...extended, ...rest]);
  }
  return found.map((plan) => remedyOf(plan, inquiry));
}

function remedyOf(plan: Plan, inquiry: Inquiry): Remedy {
  const { pod, isRun, snapshot } = inquiry;
  const changes = changesOf(plan, inquiry);
  const [owner] = templateOwners(inquiry);
  const edits = changes.some((change) => change.op === "patch" && change.object === owner && podPatchOf(change));
  // What an operator or an unseen controller owns has to be changed through that owner.
  const root = rootOf(inquiry.workload, snapshot);
  const [operator] = operatorsAbove(root, snapshot).slice(-1).map(refOf);
  const above = edits ? (operator ?? root.metadata.ownerReferences?.[0]) : undefined;
  const remade = changes.some((change) => change.op === "patch" && recreates(change));
  const actionable = above ? [] : changes;
  const [tried = pod] = changes.flatMap((change) =>
    change.op === "patch" && podPatchOf(change)?.["schedulerName"]
      ? { ...pod, spec: { ...pod.spec, schedulerName: undefined } }
      : [],
  );
  return {
    by: isYours(plan) ? "you" : "staff",
    text: joined(
      " ",
      ...plan.map(({ text }) => text),
      remade && !isRun && !above ? say("fix.remakes") : undefined,
      above && say("fix.throughOwner", { owner: `${above.kind.toLowerCase()}/${above.name}` }),
    ),
    commands: actionable
      .filter(({ object }) => !isRun || object !== owner)
      .map((change) =>
        change.object.metadata.namespace
          ? confidential(change.object.metadata.namespace, code(kubectlFor(change)))
          : code(kubectlFor(change)),
      ),
    changes: actionable,
    options: isRun && edits ? plan.reduce((all, { options }) => ({ ...all, ...options }), {}) : undefined,
    checked: !above && unseenForPlacing(pod, snapshot).length === 0 && unmodelled(tried, snapshot).length === 0,
  };
}
