import { z } from "zod";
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
