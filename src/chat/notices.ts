import type { Settings } from "../config/settings.ts";
import { say } from "../locales/phrase.ts";
import { DAY } from "../model/duration.ts";
import type { Group } from "../model/group.ts";
import { deadlineOf } from "../model/pods.ts";
import { jobNameOf } from "../model/run.ts";
import type { Context } from "../runs/context.ts";
import { podOf } from "../runs/in-cluster.ts";
import { reportOn } from "../runs/report.ts";
import { note } from "../views/card.ts";
import { shellGuide } from "../views/exec.ts";
import { resultsCard } from "../views/results.ts";
import { endPing, runCard, warningPing } from "../views/run.ts";
import { announceAll, groupReader, PERSISTENCE, staffReader } from "./announcements.ts";
import type { Courier } from "./courier.ts";
import { resultsOf } from "./results.ts";

// A notice is only a name: a run's id, or this. What it says is worked out when it is sent.
export const ANNOUNCEMENTS = "announcements";

export function sendNotice(name: string, courier: Courier, settings: Settings, context: Context): Promise<void> {
  return name === ANNOUNCEMENTS
    ? announceAll(context.store, courier, settings)
    : showRun(name, courier, settings, context);
}

async function showRun(id: string, courier: Courier, settings: Settings, context: Context): Promise<void> {
  const { store, clusters } = context;
  const run = await store.runs.get(id);
  const site = run && clusters.find(run.group);
  if (!run || !site || run.told) return;
  const { ending, tail } = run.attempt;
  // A process that has just started would explain a wait from half a picture.
  if (!ending && site.cluster.link === "loading" && (await courier.wasSent(id))) return;

  const log = ending && tail?.partial && !ending.gpuReport ? await store.runs.log(id) : undefined;
  const snapshot = site.cluster.snapshot();
  const card = runCard(reportOn(run, site.group, snapshot, context), log);
  const address = { channel: run.channel, reader: groupReader(site.group) };
  const replyTo = await courier.deliver({ ...address, key: id, card });
  if (!replyTo) await tellStaffOfRefusal(site.group, courier, settings);
  if (!ending) {
    const pod = run.attempt.phase === "running" && !run.cancelledBy ? podOf(run, snapshot) : undefined;
    if (pod && replyTo && run.spec.purpose === "dev") {
      const parcel = { ...address, key: `${id}:guide`, card: shellGuide(run) };
      await courier.deliverInThread(parcel, replyTo, id);
    }
    const warning = pod && warningPing(run, deadlineOf(pod) ?? Infinity, snapshot.now);
    if (warning) await courier.deliver({ ...address, key: `${jobNameOf(run)}:warning`, card: warning, replyTo });
    return;
  }
  const results = replyTo && (await resultsOf(run, store));
  if (results) await courier.deliver({ ...address, key: `${id}:results`, card: resultsCard(id, results), replyTo });
  const pinged =
    replyTo && (await courier.deliver({ ...address, key: `${id}:end`, card: endPing(run, ending), replyTo }));
  if (pinged || Date.now() - ending.at > PERSISTENCE) await store.runs.update(id, (now) => ({ ...now, told: true }));
}

async function tellStaffOfRefusal(group: Group, courier: Courier, settings: Settings): Promise<void> {
  const { channel } = settings.staff;
  const key = `refused:${group.channel}:${Math.floor(Date.now() / DAY)}`;
  const card = note("bad", say("notice.channelRefuses", { group: group.name }));
  if (channel) await courier.deliver({ key, channel, card, reader: staffReader(settings) });
}
