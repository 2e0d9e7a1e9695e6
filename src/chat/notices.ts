import type { Settings } from "../config/settings.ts";
import type { Incident } from "../incidents/outage.ts";
import { say } from "../locales/phrase.ts";
import type { Reader } from "../locales/wording.ts";
import { DAY } from "../model/duration.ts";
import type { Group } from "../model/group.ts";
import type { Context } from "../runs/context.ts";
import { reportOn } from "../runs/report.ts";
import { note } from "../views/card.ts";
import { outageCard, recoveryCard } from "../views/incident.ts";
import { endPing, runCard } from "../views/run.ts";
import type { Courier } from "./courier.ts";

// A notice is only a name: a run's id, or this. What it says is worked out when it is sent.
export const INCIDENTS = "incidents";

/** How long the bot keeps trying a channel that refuses it. */
const PERSISTENCE = DAY;

const groupReader = ({ language, namespace }: Group): Reader => ({ language, namespaces: [namespace] });
const staffReader = ({ language }: Settings): Reader => ({ language, namespaces: "all" });

export async function sendNotice(name: string, courier: Courier, settings: Settings, context: Context): Promise<void> {
  if (name !== INCIDENTS) return showRun(name, courier, settings, context);
  for (const incident of await context.store.incidents.open()) {
    if (await announce(incident, courier, settings)) await context.store.incidents.close(incident.id);
  }
}

async function showRun(
  id: string,
  courier: Courier,
  settings: Settings,
  { store, clusters, timing }: Context,
): Promise<void> {
  const run = await store.runs.get(id);
  const site = run && clusters.find(run.group);
  if (!run || !site || run.told) return;
  const { ending, tail } = run.attempt;
  // A process that has just started would explain a wait from half a picture.
  if (!ending && site.cluster.link === "loading" && (await courier.wasSent(id))) return;

  const log = ending && tail?.partial ? await store.runs.log(id) : undefined;
  const card = runCard(reportOn(run, site.group, site.cluster.snapshot(), timing), log);
  const address = { channel: run.channel, reader: groupReader(site.group) };
  const replyTo = await courier.deliver({ ...address, key: id, card });
  if (!replyTo) await tellStaffOfRefusal(site.group, courier, settings);
  if (!ending) return;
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

interface Audience {
  readonly channel: string;
  readonly reader: Reader;
  /** Of the message that tells of the outage. The recovery's ends in `:end`. */
  readonly key: string;
}

export function audiencesOf(incident: Incident, settings: Settings): Audience[] {
  const groups = settings.groups.filter(({ name }) => incident.groups.includes(name));
  return [
    ...(settings.staff.channel ? [{ channel: settings.staff.channel, reader: staffReader(settings) }] : []),
    ...groups.map((group) => ({ channel: group.channel, reader: groupReader(group) })),
  ].map(({ channel, reader }) => ({ channel, reader, key: `${incident.id}:${channel}` }));
}

/** Tells every channel what it has not heard; one that missed the start hears only the end. Returns whether that is all. */
export async function announce(incident: Incident, courier: Courier, settings: Settings): Promise<boolean> {
  const { endedAt } = incident;
  const results = await Promise.allSettled(
    audiencesOf(incident, settings).map(({ channel, reader, key }) => {
      const forStaff = reader.namespaces === "all";
      return endedAt === undefined
        ? courier.deliver({ channel, reader, key, card: outageCard(incident, forStaff) })
        : courier.deliver({ channel, reader, key: `${key}:end`, card: recoveryCard(incident, endedAt, forStaff) });
    }),
  );
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
  const heard = results.every((result) => result.status === "fulfilled" && result.value);
  return endedAt !== undefined && (heard || Date.now() - endedAt > PERSISTENCE);
}
