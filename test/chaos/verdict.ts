import { jobNameOf } from "../../src/domain/run-keys.ts";
import { en } from "../../src/locales/en/index.ts";
import { createdAt } from "../../src/snapshot/objects/common.ts";
import { groupBy, unique } from "../../src/util/collections.ts";

const STAGES = { succeeded: "Finished", failed: "Failed", cancelled: "Cancelled" };
const USUAL = { "sandbox/vector-add:1": "succeeded", "sandbox/crash:1": "failed" };
/** Kubernetes keeps whole seconds, and its controller may be making a pod while the Job is deleted. */
const SLACK = 1500;

export async function storedRuns({ valkey }) {
  const names = await valkey.keys("gpubot:run:*");
  return names.length > 0 ? (await valkey.mget(names)).map((json) => JSON.parse(json)) : [];
}

const outcomeOf = (run) => run.attempt.ending?.outcome;
const runIdOf = ({ metadata }) => metadata.labels["gpubot/run"];
const rankOf = ({ metadata }) => metadata.labels["batch.kubernetes.io/job-completion-index"];
const ownerOf = ({ metadata }) => metadata.ownerReferences?.[0]?.name;
const valueOf = (job) => job.spec?.template.spec.containers[0].env?.find(({ name }) => name === "value")?.value;
const exitOf = (pod) => pod.status?.containerStatuses?.[0]?.state?.terminated;
export const idIn = (text = "") => /(run|sweep)-\w+/.exec(text)?.[0];

/** What is wrong with the runs, each as a sentence. The truth is taken from the cluster and the channels. */
export function faultsOfRuns(stage, runs) {
  const [jobs, pods] = [stage.seen.Job, stage.seen.Pod].map((all) => groupBy(all.values(), runIdOf));
  const byName = groupBy(runs, ({ spec }) => spec.name);
  const runsOf = ({ name }) => byName.get(name) ?? [];
  const evidence = {
    stage,
    runsOf,
    jobsOf: ({ id }) => jobs.get(id) ?? [],
    podsOf: ({ id }) => pods.get(id) ?? [],
    jobsByValue: groupBy(stage.seen.Job.values(), valueOf),
    isBroken: (request) =>
      Boolean(request.after && runsOf(request.after).some((run) => outcomeOf(run) !== "succeeded")),
  };
  const strays = [...jobs.keys()].filter((id) => !runs.some((run) => run.id === id));
  const about = (id, complaints) => complaints.filter(Boolean).map((what) => `${String(id)} ${what}`);
  return [
    ...strays.map((id) => `${String(id)} has a Job and no record`),
    ...stage.asked.flatMap((request) => {
      const [first] = runsOf(request);
      const id = first?.sweep?.id ?? first?.id;
      return [
        ...about(id ?? request.name, [
          ...ofStoring(request, evidence),
          ...(id ? ofTelling(id, request, evidence) : []),
        ]),
        ...runsOf(request).flatMap((run) =>
          about(run.id, [...ofRunning(run, request, evidence), ...ofWaiting(run, request, evidence)]),
        ),
      ];
    }),
  ];
}

function ofStoring(request, { runsOf, jobsByValue }) {
  const { heard, values } = request;
  const runs = runsOf(request);
  const size = values?.length ?? 1;
  const wasCancelled = runs.filter((run) => outcomeOf(run) === "cancelled").length;
  const ranBy = (values ?? []).map((value) => unique((jobsByValue.get(value) ?? []).map(runIdOf)).length);
  return [
    runs.length > size && "was stored twice",
    runs.length > 0 && runs.length < size && `has only ${runs.length} of its ${size} runs`,
    heard === "accepted" && runs.length === 0 && "was accepted and is lost",
    heard === "refused" && runs.length > 0 && "was refused and was stored",
    ranBy.some((count) => count > 1) && "ran a value twice",
    runs.length > 0 && ranBy.filter((count) => count === 0).length > wasCancelled && "left out a value",
  ];
}

function ofRunning(run, request, { jobsOf, podsOf, isBroken }) {
  const { image, nodes = 1, values, cancelled, cancelSent } = request;
  const outcome = outcomeOf(run);
  const [jobs, pods] = [jobsOf(run), podsOf(run)];
  const names = jobs.map(({ metadata }) => metadata.name);
  const last = pods.filter((pod) => ownerOf(pod) === jobNameOf(run));
  const late = (object) => createdAt(object) > cancelled.at + SLACK;
  return [
    unique(names).length < names.length && "has two Jobs for one attempt",
    unique(pods.map((pod) => `${ownerOf(pod)}/${rankOf(pod)}`)).length < pods.length && "has two pods for one place",
    outcome !== "cancelled" &&
      !(names.length === run.attempt.number && names.includes(jobNameOf(run))) &&
      `has the Jobs [${names.join()}]`,
    (last.length > nodes || (outcome !== "cancelled" && last.length < nodes)) && `has ${last.length} of ${nodes} pods`,
    outcome !== USUAL[image] &&
      !(outcome === "cancelled" && (cancelSent || isBroken(request))) &&
      `ended as ${outcome}`,
    // Some of a sweep's runs may have ended before its cancel.
    cancelled && !values && outcome !== "cancelled" && `was cancelled and ended as ${outcome}`,
    cancelled &&
      pods.length > 0 &&
      (jobs.some(late) || (cancelled.atOnce && pods.some(late))) &&
      "started after its cancel",
  ];
}

function ofWaiting(run, { after }, { runsOf, jobsOf, podsOf }) {
  if (!after) return [];
  const successesBy = (job, before) =>
    podsOf(before)
      .map(exitOf)
      .filter((exit) => exit?.exitCode === 0 && Date.parse(exit.finishedAt) <= createdAt(job));
  const isEarly = (job) => runsOf(after).some((before) => successesBy(job, before).length < (after.nodes ?? 1));
  return [
    jobsOf(run).some(isEarly) && "started before its predecessor had succeeded",
    !outcomeOf(run) && jobsOf(run).length === 0 && runsOf(after).every(outcomeOf) && "waits for what has ended",
  ];
}

function ofTelling(id, request, evidence) {
  const { stage, runsOf } = evidence;
  const { student, values, cancelSent } = request;
  if (student === stage.doomed && !stage.chat.channels.includes(student.channel)) return [];
  const runs = runsOf(request);
  const others = unique(runs.map(outcomeOf)).filter((outcome) => outcome !== "succeeded");
  // A sweep's cancel counts even if its last run fails just then.
  const outcomes = others.length === 0 ? ["succeeded"] : values && cancelSent ? [...others, "cancelled"] : others;
  const titles = stage.cardsOf(id).map(stage.titleOf);
  const isTrue = titles.length === 1 && outcomes.some((outcome) => titles[0].includes(` ${STAGES[outcome]} · `));
  // A ping starts with its own id, and may go on to name others.
  const pingsOf = (own) => student.messages.filter((one) => one.pinged.length > 0 && idIn(stage.text(one)) === own);
  const pings = pingsOf(id).length;
  return [
    !isTrue &&
      !(stage.deletedFinalCards.has(id) && titles.length === 0) &&
      `ended as ${String(outcomes[0])}, with the cards [${titles.join()}]`,
    !pingsDue(request, others.includes("cancelled"), evidence).includes(pings) && `pinged its author ${pings} times`,
    values &&
      runs.some((run) => stage.cardsOf(run.id).length + pingsOf(run.id).length > 0) &&
      "has a run with a message of its own",
  ];
}

/** Returns how many pings would be right. Every cancel here is the author's own, and a broken chain pings once. */
function pingsDue(request, wasCancelled, { runsOf, isBroken }) {
  const { after, values, cancelSent, answeredAt } = request;
  if (!wasCancelled) return values && cancelSent ? [0, 1] : [1];
  if (!isBroken(request)) return [0];
  if (cancelSent) return [0, 1];
  if (!isBroken(after)) return [1];
  const joinedLate = runsOf(after).some(({ attempt }) => attempt.ending?.at < answeredAt + SLACK);
  return after.cancelSent || joinedLate ? [0, 1] : [0];
}

function recoveryTitleFor(alertTitle) {
  const key = Object.keys(en).find((one) => one.startsWith("incidentTitle.") && alertTitle === `🔴 ${en[one]}`);
  return `🟢 ${en[key?.replace("incident", "recovery")]}`;
}

/** In each channel, an alert and its recovery have to take turns. */
export function faultsOfAlerts({ chat, titleOf }) {
  const posted = chat.messages.filter(({ onlyFor }) => !onlyFor);
  const alerts = posted.filter((message) => titleOf(message).startsWith("🔴"));
  const nameOf = ({ channel }) => chat.channels.find(({ id }) => id === channel).name;
  // In Slack a recovery is no reply, so the nth of a kind in a channel belongs to the nth alert, and any more to the last.
  const recoveriesOf = (alert, index, { length }) => {
    if (chat.service === "discord") return posted.filter(({ replyTo }) => replyTo === alert.id);
    const title = recoveryTitleFor(titleOf(alert));
    const all = posted.filter((one) => one.channel === alert.channel && titleOf(one) === title);
    return all
      .slice(index, index === length - 1 ? undefined : index + 1)
      .filter(({ sentAt }) => sentAt >= alert.sentAt);
  };
  return [...groupBy(alerts, (alert) => `${titleOf(alert)} in #${nameOf(alert)}`)].flatMap(([what, same]) =>
    same.flatMap((alert, index) => {
      const recoveries = recoveriesOf(alert, index, same);
      if (recoveries.length !== 1) return `${what} has ${recoveries.length} recoveries`;
      return same[index + 1]?.sentAt < recoveries[0].sentAt ? `${what} was posted twice` : [];
    }),
  );
}
