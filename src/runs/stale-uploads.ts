import type { VolumeEntry } from "../domain/storage.ts";
import { DAY, HOUR } from "../util/duration.ts";

/** A group's uploads take this many bytes, besides those in use. */
const BUDGET = 2e9;
/** Each removal takes a moment of someone's upload, so the rest waits for the next. */
const MAX_AT_ONCE = 20;

/**
 * Returns the names to remove from the folder of uploads, whose `entries` come newest first. `needed` are the sums that
 * unfinished runs use. A fresh upload stays too, since its run may be about to come.
 */
export function staleUploads(
  entries: readonly VolumeEntry[],
  needed: readonly string[],
  now: number,
  retention: number,
): string[] {
  let used = 0;
  const stale = entries.filter(({ name, size = 0, changedAt }) => {
    const age = now - changedAt;
    if (!name.endsWith(".tgz")) return age > DAY;
    used += size;
    return !needed.some((sum) => name.startsWith(sum)) && age > (used > BUDGET ? HOUR : retention);
  });
  return stale.map(({ name }) => name).slice(-MAX_AT_ONCE);
}
