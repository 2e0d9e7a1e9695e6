import { z } from "zod";

export const incidentRecord = z.object({
  format: z.literal(1),
  id: z.string(),
  code: z.literal("cluster-unreachable"),
  /** The API server's address. Credentials that share a server share its incident. */
  server: z.string(),
  groups: z.array(z.string()),
  /** What the last probe met, for staff. */
  detail: z.string(),
  since: z.number(),
  endedAt: z.number().optional(),
});
export type Incident = z.infer<typeof incidentRecord>;

/** What the probes of one API server have shown, without a break, from `since` to `checkedAt`. */
export interface Probe {
  readonly server: string;
  readonly groups: readonly string[];
  readonly answering: boolean;
  readonly since: number;
  readonly checkedAt: number;
  readonly detail: string;
}

export interface Patience {
  /** Shorter gaps are not announced. */
  readonly outageAfter: number;
  /** Shorter returns do not end an outage, so that flapping is one incident. */
  readonly recoveryAfter: number;
}

/** The incidents that the probes open or end. */
export function changedIncidents(known: readonly Incident[], probes: readonly Probe[], patience: Patience): Incident[] {
  return probes.flatMap(({ server, groups, answering, since, checkedAt, detail }): Incident[] => {
    const open = known.find((incident) => incident.server === server && incident.endedAt === undefined);
    const lasted = checkedAt - since;
    if (open && answering && lasted >= patience.recoveryAfter)
      return [{ ...open, endedAt: Math.max(since, open.since) }];
    if (open || answering || lasted < patience.outageAfter) return [];
    const id = `${since.toString(36)}-${server.replaceAll(/\W+/g, "-")}`;
    return [{ format: 1, id, code: "cluster-unreachable", server, groups: [...groups], detail, since }];
  });
}
