import { randomBytes } from "node:crypto";
import { z } from "zod";
import { runRecord } from "../domain/run.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { member } from "../manifests/manifest.ts";
import { upload } from "../manifests/read.ts";
import { groupSpec } from "../roster/group-spec.ts";
import { MINUTE } from "../util/duration.ts";
import { records, type Records } from "./records.ts";
import type { Valkey } from "./valkey.ts";

const asked = z.object({ format: z.literal(1), user: z.string(), group: z.string() });

/** What confirming a deletion will do. */
export const intentRecord = asked.extend({
  /** A run's id or a workload's UID. */
  target: z.string(),
  /** The remedy to apply. Without one, the target itself is deleted. */
  remedy: z.string().optional(),
  /** The UIDs that `/gpu cleanup` showed, in place of a target. */
  leftovers: z.array(z.string()).optional(),
  /** A path on the group's volume. The target is then what was shown there. */
  path: z.string().optional(),
});

/** What confirming `/gpu apply` or `/gpu delete` will do. `shown` has a line for each change in the preview. */
export const planRecord = z.union([
  asked.extend({ upload, shown: z.array(z.string()), isUsed: z.boolean().optional() }),
  asked.extend({ doomed: z.array(member) }),
]);

/** What confirming a preview of groups will do. `shown` has an entry for each step in it. */
export const enrolmentRecord = z.object({
  format: z.literal(1),
  user: z.string(),
  wishes: z.array(groupSpec),
  shown: z.array(z.string()),
});

/** The copy of a colleague's run that waits to hear whether it may have the user's secrets. */
export const repeatRecord = asked.extend({ run: z.string(), spec: runRecord.shape.spec });

const LIFETIME = 15 * MINUTE;

type Action<T> = T extends unknown ? Omit<T, "format" | "user"> : never;

/** Holds actions until their user confirms them. The user gets only a random id, so nobody can forge or change one. */
export class Confirmations<T extends { readonly user: string }> {
  private readonly schema: z.ZodType<T>;
  private readonly records: Records<T>;

  constructor(valkey: Valkey, name: string, schema: z.ZodType<T>) {
    this.schema = schema;
    this.records = records(valkey, name, schema, LIFETIME);
  }

  async ask(user: string, action: Action<T>): Promise<string> {
    const id = randomBytes(12).toString("hex");
    await this.set(id, this.schema.parse({ format: 1, user, ...action }));
    return id;
  }

  /** Returns the action. Throws if it has expired or belongs to another user. */
  async confirm(user: string, id: string): Promise<T> {
    const record = await this.records.get(id);
    if (record?.user !== user) throw new UserError(say("cancel.expired"));
    return record;
  }

  set(id: string, record: T): Promise<void> {
    return this.records.set(id, record);
  }
}
