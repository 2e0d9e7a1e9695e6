import type { Services } from "../../controllers/services.ts";
import type { StaffActor } from "../../domain/actor.ts";
import { duration, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { isOver, type Maintenance } from "../../scheduler/closures.ts";
import type { Store } from "../../store/store.ts";
import { DAY, MINUTE, parseDuration, SECOND } from "../../util/duration.ts";
import { parseMoment } from "../../util/local-time.ts";

const MAX = { windows: 5, lasts: 14 * DAY, ahead: 366 * DAY, reason: 300 };

interface WindowAsked {
  readonly start?: string;
  readonly duration?: string;
  readonly reason?: string;
}

/** Without options, this only lists the planned maintenance windows. */
export async function planWindow(
  { request }: StaffActor,
  asked: WindowAsked,
  { store, settings: { timezone } }: Services,
): Promise<{ windows: Maintenance[]; isNew: boolean }> {
  const windows = await windowsIn(store);
  if ((asked.start ?? asked.duration ?? asked.reason) === undefined) return { windows, isNew: false };
  const now = Date.now();
  const start = parseMoment(asked.start ?? "now", now, timezone) ?? -Infinity;
  const lasts = parseDuration(asked.duration ?? "") ?? 0;
  const problems = [
    ...(start < now - MINUTE || start > now + MAX.ahead ? [say("invalid.start", { timezone })] : []),
    ...(lasts < SECOND || lasts > MAX.lasts ? [say("invalid.duration", { max: duration(MAX.lasts) })] : []),
    ...((asked.reason?.length ?? 0) > MAX.reason
      ? [say("invalid.tooLong", { option: "reason", max: MAX.reason })]
      : []),
    ...(windows.length >= MAX.windows ? [say("maintenance.tooMany", { max: MAX.windows })] : []),
  ];
  if (problems.length > 0) throw new UserError(...problems, say("fixed.nothingChanged"));
  await save(store, {
    format: 1,
    id: `window-${request}`,
    start,
    end: start + lasts,
    reason: asked.reason,
  });
  return { windows: await windowsIn(store), isNew: true };
}

/** Returns the windows that are left. */
export async function endWindow(
  _: StaffActor,
  { id }: { id: string },
  { store }: Services,
): Promise<{ windows: Maintenance[]; now: number }> {
  const window = (await windowsIn(store)).find((one) => one.id === id);
  if (window) await save(store, { ...window, endedAt: Date.now() });
  return { windows: await windowsIn(store), now: Date.now() };
}

async function windowsIn(store: Store): Promise<Maintenance[]> {
  return (await store.maintenance.all())
    .filter((window) => !isOver(window, Date.now()))
    .toSorted((a, b) => a.start - b.start);
}

async function save(store: Store, window: Maintenance): Promise<void> {
  await store.maintenance.save(window);
  await store.announce();
}
