import { z } from "zod";

/** Each fault's code, and the kind of incident that it belongs to. Faults of one kind that come together are told together. */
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
  /** `removed`: it ended because its node left the cluster, or its group was removed. */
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
  /** The API server's address. Empty for the bot's own troubles. */
  server: z.string(),
  since: z.number(),
  faults: z.array(fault),
  /** Who is told, each with its runs and workloads that were on a lost node. It only grows. */
  audience: z.record(z.string(), z.array(z.string())),
  gpusLeft: z.number().optional(),
  /** Since when no fault has been active. It ends once that has lasted. */
  calmSince: z.number().optional(),
  endedAt: z.number().optional(),
});
export type Incident = z.infer<typeof incidentRecord>;

/** A fault as it is seen at one moment. */
export interface Sighting extends Evidence {
  /** When it began, where that is known. Otherwise, when it was first seen. */
  readonly since?: number;
  /** How long it has to be seen without a break before it counts. */
  readonly pendingFor: number;
  /** The names of the groups that it concerns, or a rule for finding them. */
  readonly concerns: readonly string[] | "everyone" | "users-of-node" | "those-waiting";
  /** It goes on if it is known already, and is otherwise an effect of something else, or planned. */
  readonly explained?: boolean;
  /** The kind of incident that caused it, and is told of it in place of its own. */
  readonly causedBy?: IncidentKind;
}

export const faultKey = ({ code, subject }: Pick<Fault, "code" | "subject">): string => `${code}/${subject}`;
export const isActive = ({ state }: Fault): boolean => state === "active";
