import { DAY } from "../../util/duration.ts";
import type { Sighting } from "../incident.ts";
import type { AlertDelays } from "../observation.ts";

/** What the probes of one account have shown. */
export interface Probe {
  readonly groups: readonly string[];
  readonly state: "up" | "unreachable" | "unauthorized" | "no-credentials";
  /** When the server last changed between answering and not answering. */
  readonly since: number;
  readonly checkedAt: number;
  readonly detail: string;
  readonly expiresAt?: number;
}

export const EXPIRY_NOTICE = 7 * DAY;

/** The server counts as answering if any account reaches it. One without credentials cannot try. */
export function accessFaults(server: string, probes: readonly Probe[], { outageAfter }: AlertDelays): Sighting[] {
  const sent = probes.filter(({ state }) => state !== "no-credentials");
  const [first] = sent;
  if (!first || sent.some(({ state }) => state !== "unreachable"))
    return probes.flatMap((probe) => accountFaults(probe, outageAfter / 2));
  return [
    {
      code: "cluster-unreachable",
      subject: server,
      detail: first.detail,
      since: first.since,
      // The probes' own timestamps are used, so that one slow probe is never taken for an outage.
      pendingFor: first.checkedAt - first.since >= outageAfter ? 0 : Infinity,
      concerns: "everyone",
    },
    ...probes.filter((probe) => !sent.includes(probe)).flatMap((probe) => accountFaults(probe, outageAfter / 2)),
  ];
}

function accountFaults(
  { groups, state, detail, checkedAt, expiresAt = Infinity }: Probe,
  pendingFor: number,
): Sighting[] {
  const seen = { subject: groups.join(" "), detail, pendingFor, concerns: groups };
  const explained = state === "unauthorized";
  const faults: Sighting[] = [];
  if (state === "unauthorized") faults.push({ ...seen, code: "credentials-refused" });
  if (state === "no-credentials") faults.push({ ...seen, code: "credentials-missing" });
  if (expiresAt - checkedAt < EXPIRY_NOTICE)
    faults.push({
      ...seen,
      code: "credentials-expiring",
      detail: "",
      figure: expiresAt,
      pendingFor: 0,
      concerns: [],
      explained,
    });
  return faults;
}
