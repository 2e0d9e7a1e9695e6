import { randomBytes } from "node:crypto";
import { z } from "zod";
import { member } from "../manifests/manifest.ts";
import { upload } from "../manifests/read.ts";
import { groupSpec } from "../roster/group-spec.ts";
import { MINUTE } from "../util/duration.ts";
import { key, type Valkey } from "./valkey.ts";

/** What became of one message that the bot owes a channel. */
export const deliveryRecord = z.object({
  format: z.literal(1),
  messageId: z.string().optional(),
  /** Of the content last sent, so that nothing is sent twice. */
  digest: z.string().optional(),
  /** As last sent. A card whose title changes has reached a new stage. */
  title: z.string().optional(),
  /** How often the message was deleted and had to be posted anew. */
  reposts: z.number(),
  /** A post whose answer has not come: the channel may or may not have it. */
  unconfirmed: z.object({ at: z.number(), signature: z.string() }).optional(),
  refusedAt: z.number().optional(),
});
export type Delivery = z.infer<typeof deliveryRecord>;

/** What a button that confirms a deletion will do. */
export const intentRecord = z.object({
  format: z.literal(1),
  user: z.string(),
  group: z.string(),
  /** A run's id or a workload's UID. */
  target: z.string(),
  /** Without one, the target itself is deleted. */
  remedy: z.string().optional(),
  /** The UIDs that `/gpu cleanup` showed, in place of a target. */
  leftovers: z.array(z.string()).optional(),
});
export type Intent = z.infer<typeof intentRecord>;

const asked = z.object({ format: z.literal(1), user: z.string(), group: z.string() });

/** What the button of `/gpu apply` or `/gpu delete` will do. `shown` has a line for each change in the preview. */
export const offerRecord = z.union([
  asked.extend({ upload, shown: z.array(z.string()), isUsed: z.boolean().optional() }),
  asked.extend({ doomed: z.array(member) }),
]);
export type Offer = z.infer<typeof offerRecord>;

/** What the button of a preview of groups will do. `shown` has an entry for each step in it. */
export const enrolmentRecord = z.object({
  format: z.literal(1),
  user: z.string(),
  wishes: z.array(groupSpec),
  shown: z.array(z.string()),
});

/** A workload's channel has been told when it will be swept. */
export const warningRecord = z.object({ format: z.literal(1), dueAt: z.number() });
export type Warning = z.infer<typeof warningRecord>;

export interface Records<T> {
  get(id: string): Promise<T | undefined>;
  set(id: string, record: T): Promise<void>;
}

export function records<T>(valkey: Valkey, name: string, schema: z.ZodType<T>, lifetime?: number): Records<T> {
  return {
    get: (id) => valkey.read(schema, key(name, id)),
    async set(id, record) {
      const json = JSON.stringify(record);
      await valkey.call((client) =>
        lifetime ? client.set(key(name, id), json, "PX", lifetime) : client.set(key(name, id), json),
      );
    },
  };
}

const CONFIRMATION_LIFETIME = 15 * MINUTE;

/** What a button will do for the one user who was offered it. The button carries only the record's random id. */
export interface Confirmations<T> extends Records<T> {
  add(record: T): Promise<string>;
}

export function confirmations<T>(valkey: Valkey, name: string, schema: z.ZodType<T>): Confirmations<T> {
  const stored = records(valkey, name, schema, CONFIRMATION_LIFETIME);
  return {
    ...stored,
    async add(record) {
      const id = randomBytes(12).toString("hex");
      await stored.set(id, record);
      return id;
    },
  };
}
