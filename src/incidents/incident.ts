import { z } from "zod";

/** Maps each fault code to its kind of incident. Faults of one kind that occur together are announced together. */
export const KIND_OF = {
  "cluster-unreachable": "api",
  "credentials-refused": "credentials",
  "credentials-missing": "login",
  "credentials-expiring": "expiry",
  "scheduler-down": "control-plane",
  "controllers-down": "control-plane",
  "node-down": "nodes",
  "node-pressure": "pressure",
  "gpus-lost": "gpus",
  "gpu-software": "gpus",
  "webhook-down": "webhook",
  "dns-down": "service",
  "service-down": "service",
  "autoscaler-failing": "autoscaler",
  "namespace-missing": "namespace",
  "store-down": "store",
  "disk-low": "disk",
} as const;

export type FaultCode = keyof typeof KIND_OF;
export type IncidentKind = (typeof KIND_OF)[FaultCode];

const isFaultCode = (code: unknown): code is FaultCode => typeof code === "string" && Object.hasOwn(KIND_OF, code);

const fault = z.object({
  code: z.custom<FaultCode>(isFaultCode),
  /** A node, a service, a webhook, a pool, a folder, a group, or the groups of an account. */
  subject: z.string(),
  /** The evidence, for staff. It may name any namespace's pods. */
  detail: z.string(),
  since: z.number(),
  /** `removed` means that the fault ended because its node or its group was removed. */
  state: z.enum(["active", "mended", "removed"]),
  /** How many GPUs its node used to offer, or when its credentials expire. */
  figure: z.number().optional(),
});
export type Fault = z.infer<typeof fault>;
export type Evidence = Omit<Fault, "state" | "since">;

export const incidentRecord = z.object({
  format: z.literal(1),
  id: z.string(),
  kind: z.enum(Object.values(KIND_OF)),
  /** The API server's address. It is empty for faults of the bot itself. */
  server: z.string(),
  since: z.number(),
  faults: z.array(fault),
  /** Maps each notified group to its runs and workloads that were on a lost node. Entries are only ever added. */
  audience: z.record(z.string(), z.array(z.string())),
  gpusLeft: z.number().optional(),
  /** When the last fault cleared. The incident ends if none returns for a while. */
  calmSince: z.number().optional(),
  endedAt: z.number().optional(),
});
export type Incident = z.infer<typeof incidentRecord>;

/** A fault as it is seen at one moment. */
export interface Sighting extends Evidence {
  /** When the fault began or, if that is unknown, when it was first seen. */
  readonly since?: number;
  /** How long the fault has to be seen without a break before it counts. */
  readonly pendingFor: number;
  /** The names of the groups that it concerns, or a rule for finding them. */
  readonly concerns: readonly string[] | "everyone" | "users-of-node" | "those-waiting";
  /** The fault is planned or a side effect of another, so it only counts if it was known already. */
  readonly explained?: boolean;
  /** The kind of incident that caused this fault. The fault is reported there, not in an incident of its own. */
  readonly causedBy?: IncidentKind;
}

export const faultKey = ({ code, subject }: Pick<Fault, "code" | "subject">): string => `${code}/${subject}`;
export const isActive = ({ state }: Fault): boolean => state === "active";
