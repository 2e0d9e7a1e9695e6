import { DAY } from "../../model/duration.ts";
import type { Sighting } from "../incident.ts";
import type { Patience } from "../look.ts";

/** What the probes of one account have shown. */
export interface Probe {
  readonly groups: readonly string[];
  readonly state: "up" | "unreachable" | "unauthorized";
  /** Since when the server has been answering, or silent, without a break. */
  readonly since: number;
  readonly checkedAt: number;
  readonly detail: string;
  readonly expiresAt?: number;
}

export const EXPIRY_NOTICE = 7 * DAY;

/** The server counts as answering if any account reaches it. */
export function accessFaults(server: string, probes: readonly Probe[], { outageAfter }: Patience): Sighting[] {
  const [first] = probes;
  if (first && probes.every(({ state }) => state === "unreachable")) {
    // By the probes' own clock, so that one slow probe is never taken for a lasting silence.
    const patience = first.checkedAt - first.since >= outageAfter ? 0 : Infinity;
    return [
      {
        code: "cluster-unreachable",
        subject: server,
        detail: first.detail,
        since: first.since,
        patience,
        concerns: "everyone",
      },
    ];
  }
  return probes.flatMap(({ groups, state, detail, checkedAt, expiresAt = Infinity }): Sighting[] => {
    const subject = groups.join(" ");
    const refused = state === "unauthorized";
    return [
      ...(refused
        ? [{ code: "credentials-refused", subject, detail, patience: outageAfter / 2, concerns: groups } as const]
        : []),
      ...(expiresAt - checkedAt < EXPIRY_NOTICE
        ? [
            {
              code: "credentials-expiring",
              subject,
              detail: "",
              figure: expiresAt,
              patience: 0,
              concerns: [],
              explained: refused,
            } as const,
          ]
        : []),
    ];
  });
}
