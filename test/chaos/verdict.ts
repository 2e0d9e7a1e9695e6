import { jobNameOf } from "../../src/domain/run.ts";
import { createdAt } from "../../src/snapshot/objects/common.ts";
import { groupBy } from "../../src/util/collections.ts";

const STAGES = { succeeded: "Finished", failed: "Failed", cancelled: "Cancelled" };
const USUAL = { "sandbox/vector-add:1": "succeeded", "sandbox/crash:1": "failed" };
/** Kubernetes keeps whole seconds, and its controller may be making a pod while the Job is deleted. */
const SLACK = 1500;

export async function storedRuns({ valkey }) {
  const names = await valkey.keys("gpubot:run:*");
  return names.length > 0 ? (await valkey.mget(names)).map((json) => JSON.parse(json)) : [];
}

/** What is wrong with the runs, each as a sentence. The truth is taken from the cluster and the channels. */
export function faultsOfRuns(stage, runs) {
  const { asked, seen, box, doomed, deletedFinalCards } = stage;
  const [jobs, pods] = [seen.Job, seen.Pod].map((all) =>
    groupBy(all.values(), ({ metadata }) => metadata.labels["gpubot/run"]),
  );
  const byName = groupBy(runs, ({ spec }) => spec.name);
  const wrong = [...jobs.keys()]
    .filter((id) => !runs.some((run) => run.id === id))
    .map((id) => `${String(id)} has a Job and no record`);
  for (const { name, heard, image, student, cancelled, cancelSent } of asked) {
    const [run, twin] = byName.get(name) ?? [];
    const complain = (isWrong, what) => isWrong && wrong.push(`${run?.id ?? name} ${what}`);
    complain(twin, "was stored twice");
    complain(heard === "accepted" && !run, "was accepted and is lost");
    complain(heard === "refused" && run, "was refused and was stored");
    if (!run) continue;

    const { outcome } = run.attempt.ending ?? {};
    const [own, ownPods] = [jobs.get(run.id) ?? [], pods.get(run.id) ?? []];
    const names = own.map(({ metadata }) => metadata.name);
    complain(new Set(names).size < names.length, "has two Jobs for one attempt");
    complain(ownPods.length > names.length, "has two pods for one Job");
    complain(
      outcome !== "cancelled" && !(names.length === run.attempt.number && names.includes(jobNameOf(run))),
      `has the Jobs [${names.join()}]`,
    );
    complain(outcome !== USUAL[image] && !(outcome === "cancelled" && cancelSent), `ended as ${outcome}`);
    complain(cancelled && outcome !== "cancelled", `was cancelled and ended as ${outcome}`);
    const late = (object) => createdAt(object) > cancelled.at + SLACK;
    complain(
      cancelled && ownPods.length > 0 && (own.some(late) || (cancelled.atOnce && ownPods.some(late))),
      "started after its cancel",
    );

    if (student === doomed && !box.discord.guild.channels.includes(doomed.channel)) continue;
    const titles = stage.cardsOf(run.id).map(({ embeds }) => embeds[0].title);
    const mayLack = deletedFinalCards.has(run.id) && titles.length === 0;
    complain(
      !mayLack && !(titles.length === 1 && titles[0].includes(` ${STAGES[outcome]} · `)),
      `ended as ${outcome}, with the cards [${titles.join()}]`,
    );
    const pings = student.messages.filter(({ pinged, content }) => pinged.length > 0 && content.includes(run.id));
    // Every cancel here is the author's own.
    complain(pings.length !== Number(outcome !== "cancelled"), `pinged its author ${pings.length} times`);
  }
  return wrong;
}

/** In each channel, an alert and its recovery have to take turns. */
export function faultsOfAlerts({ box: { discord } }) {
  const titleOf = ({ embeds }) => embeds[0]?.title ?? "";
  const posted = discord.guild.messages.filter(({ onlyFor }) => !onlyFor);
  const alerts = posted.filter((message) => titleOf(message).startsWith("🔴"));
  return [...groupBy(alerts, (alert) => `${titleOf(alert)} in #${discord.guild.channel(alert.channel).name}`)].flatMap(
    ([what, same]) =>
      same.flatMap((alert, index) => {
        const recoveries = posted.filter(({ replyTo }) => replyTo === alert.id);
        if (recoveries.length !== 1) return `${what} has ${recoveries.length} recoveries`;
        return same[index + 1]?.sentAt < recoveries[0].sentAt ? `${what} was posted twice` : [];
      }),
  );
}
