import { realpathSync } from "node:fs";

/** Asking `Intl` takes 15 ms, so the system's own link is read where there is one. */
function linkedZone(): string | undefined {
  try {
    return /\/zoneinfo[^/]*\/(?:posix\/|right\/)?([\w/+-]+)$/.exec(realpathSync("/etc/localtime"))?.[1];
  } catch {
    return undefined;
  }
}

export const timeZone = (): string =>
  (process.env.TZ === undefined && linkedZone()) || Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";
