import type { Settings } from "../config/settings.ts";
import type { Incident } from "../incidents/incident.ts";
import { isOver } from "../scheduler/closures.ts";
import type { Store } from "../store/store.ts";
import { DAY } from "../util/duration.ts";
import { evictionCard } from "../views/eviction.ts";
import { incidentCard, recoveryCard } from "../views/incident.ts";
import { lossCard } from "../views/loss.ts";
import { maintenanceCard } from "../views/maintenance.ts";
import { problemCard } from "../views/problem.ts";
import { type Audience, audiencesOf, groupReader, staffAnd } from "./audiences.ts";
import type { CardDelivery } from "./delivery.ts";

/** How long the bot keeps trying a channel that refuses it. */
export const PERSISTENCE = DAY;

/** Posts to all audiences in parallel. Returns whether all got it, and rejects if a failure is worth a retry. */
async function tell(
  audiences: readonly Audience[],
  deliver: (audience: Audience) => Promise<unknown>,
): Promise<boolean> {
  const results = await Promise.allSettled(audiences.map(deliver));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
  return results.every((result) => result.status === "fulfilled" && result.value);
}

/**
 * Brings every channel up to date on an incident. One that missed the start gets only the end. Returns whether nothing
 * is left to send.
 */
export async function announce(incident: Incident, delivery: CardDelivery, settings: Settings): Promise<boolean> {
  const { calmSince, endedAt } = incident;
  const heard = await tell(audiencesOf(incident, settings), async ({ group, ...to }) => {
    const { id: replyTo, postponed } = await delivery.deliverAhead({
      ...to,
      card: incidentCard(incident, group),
      editOnly: calmSince !== undefined,
    });
    if (endedAt === undefined) return replyTo;
    const card = recoveryCard(incident, endedAt, group);
    return (await delivery.deliver({ ...to, key: `${to.key}:end`, card, replyTo })) && !postponed;
  });
  return endedAt !== undefined && (heard || Date.now() - endedAt > PERSISTENCE);
}

/**
 * Announces incidents in order, then maintenance, evictions, lost data and problem reports. A failure stops the rest, but
 * an edit that is postponed only waits for the next round.
 */
export async function announceAll(store: Store, delivery: CardDelivery, settings: Settings): Promise<void> {
  for (const incident of await store.incidents.open()) {
    if (await announce(incident, delivery, settings)) await store.incidents.close(incident.id);
  }
  const windows = await store.maintenance.all();
  for (const window of windows) {
    const now = Date.now();
    const over = isOver(window, now);
    const isShown = await tell(staffAnd(settings.groups, window.id, settings), async (to) => {
      const card = maintenanceCard(window, windows, now);
      return !(await delivery.deliverAhead({ ...to, card, editOnly: over })).postponed;
    });
    if (over && isShown) await store.maintenance.forget(window.id);
  }
  for (const eviction of await store.evictions.all()) {
    const group = settings.groups.find(({ name }) => name === eviction.group);
    const told =
      group &&
      (await delivery.deliver({
        key: eviction.id,
        channel: group.channel,
        reader: groupReader(group),
        card: evictionCard(eviction),
      }));
    if (told || !group || Date.now() - eviction.at > PERSISTENCE) await store.evictions.forget(eviction.id);
  }
  for (const loss of await store.losses.all()) {
    const hit = settings.groups.filter(({ name }) =>
      loss.groups.some(({ group, lost }) => group === name && lost.length > 0),
    );
    await tell(staffAnd(hit, loss.id, settings), ({ group, ...to }) =>
      delivery.deliverAhead({ ...to, card: lossCard(loss, group) }),
    );
    if (Date.now() - loss.at > PERSISTENCE) await store.losses.forget(loss.id);
  }
  for (const id of await store.problems.untold()) {
    const reports = await store.problems.reports(id);
    const audience = reports.length > 0 ? staffAnd([], `problem:${id}`, settings) : [];
    const isTold = await tell(audience, async (to) => {
      const { id: message, postponed } = await delivery.deliverAhead({ ...to, card: problemCard(reports) });
      return message && !postponed;
    });
    if (isTold) await store.problems.told(id, reports.length);
  }
}
