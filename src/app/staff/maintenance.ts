import type { Context } from "../../controllers/services.ts";
import { duration, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { isOver, type Maintenance } from "../../scheduler/closures.ts";
import type { Store } from "../../store/store.ts";
import { DAY, MINUTE, parseDuration, SECOND } from "../../util/duration.ts";
import { parseMoment } from "../../util/local-time.ts";
import type { Card } from "../../views/card.ts";
import { afterWindowLine, windowsCard } from "../../views/maintenance.ts";

const MAX = { windows: 5, lasts: 14 * DAY, ahead: 366 * DAY, reason: 300 };

export interface WindowAsked {
  readonly start?: string;
  readonly duration?: string;
  readonly reason?: string;
}

/** Without options, it only lists those that are planned. */
export async function planWindow(asked: WindowAsked, request: string, { store, timezone }: Context): Promise<Card> {
  const windows = await windowsIn(store);
  if ((asked.start ?? asked.duration ?? asked.reason) === undefined)
    return windowsCard(windows, say("maintenance.how"));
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
  return windowsCard(await windowsIn(store), say("maintenance.announced"));
}

export async function endWindow(id: string, { store }: Context): Promise<Card> {
  const window = (await windowsIn(store)).find((one) => one.id === id);
  if (window) await save(store, { ...window, endedAt: Date.now() });
  const left = await windowsIn(store);
  return windowsCard(left, say("maintenance.ended"), afterWindowLine(left, Date.now()));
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
