import { z } from "zod";
import { DAY, MINUTE } from "../util/duration.ts";

export const TOKEN_PREFIX = "gpubot_";

/** `count` is for one person in one group, and `login` is how long a login's code may be confirmed. */
export const TOKEN_LIMITS = { count: 20, lifetime: 90 * DAY, login: 10 * MINUTE };

/** A token lets a program act as one person in one group. Its text is never stored. */
export const tokenRecord = z.object({
  format: z.literal(1),
  /** The SHA-256 of the token's text. */
  id: z.string(),
  user: z.string(),
  group: z.string(),
  /** A later group of the same name has another channel, and must not inherit the token. */
  channel: z.string(),
  /** The machine that logged in, as it names itself. */
  device: z.string().optional(),
  createdAt: z.number(),
  expiresAt: z.number(),
});
export type Token = z.infer<typeof tokenRecord>;

/** A token that belongs to nobody until its code is confirmed in chat. */
export const loginRecord = z.object({
  format: z.literal(1),
  token: z.string(),
  device: z.string(),
  address: z.string(),
});
export type Login = z.infer<typeof loginRecord>;

/** People tell their tokens apart by this, which reveals nothing of the text. */
export const shortIdOf = ({ id }: Pick<Token, "id">): string => id.slice(0, 8);
