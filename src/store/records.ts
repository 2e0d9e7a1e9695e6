import { z } from "zod";
import { key, type Valkey } from "./valkey.ts";

/** The delivery state of one message. */
export const deliveryRecord = z.object({
  format: z.literal(1),
  messageId: z.string().optional(),
  /** The digest of the content last sent, which keeps it from being sent twice. */
  digest: z.string().optional(),
  /** The title last sent. A new title means that the card has reached a new stage. */
  title: z.string().optional(),
  /** How often the message was deleted and had to be posted anew. */
  reposts: z.number(),
  /** This is set while a post has had no response, so the channel may or may not have it. */
  unconfirmed: z.object({ at: z.number(), signature: z.string() }).optional(),
  refusedAt: z.number().optional(),
  /** A rate limit has kept the message from being posted so far. */
  isPostponed: z.boolean().optional(),
  /** The files that have followed the message, on a service that sends them apart from it. */
  attached: z.record(z.string(), z.string()).optional(),
  /** This is set while files have yet to follow, and counts the tries that failed. */
  attachFailures: z.number().optional(),
});
export type Delivery = z.infer<typeof deliveryRecord>;

/** Records that a group was told when its old workload will be deleted. */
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
