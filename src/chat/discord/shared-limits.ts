import type { ResponseLike } from "discord.js";
import { z } from "zod";
import type { Buckets } from "../../store/buckets.ts";
import { serial, type Serial } from "../../system/serial.ts";
import { pause } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { memoizeByKey } from "../../util/memoize.ts";
import { impatient } from "../impatient.ts";

/** Discord allows a bot 50 requests a second. However its second falls, it touches at most five of these windows. */
const OVERALL = { limit: 10, window: 250 };
/** A bucket is taken to be full again a little after Discord says so, as discord.js does. */
const MARGIN = 50;
/** A live card leaves this part of each limit to results and alerts. It does so only for a while, since its end waits behind it. */
const RESERVE = { part: 0.2, for: 10 * SECOND };

const number = z.string().transform(Number).pipe(z.number().nonnegative());
const announced = z.tuple([number.pipe(z.number().positive()), number, number]);

export interface ChannelRequest {
  readonly method: "get" | "post" | "patch";
  readonly channel: string;
  /** The request is for a live card, which can wait. */
  readonly isLive?: boolean;
}

const bucketOf = (method: string, channel: string): string => `${method.toLowerCase()}:${channel}`;

/** Keeps all workers together within Discord's limits on a channel's messages. discord.js counts only its own requests. */
export class SharedLimits {
  private readonly buckets: Buckets | undefined;
  private readonly queueOf = memoizeByKey<string, Serial>(serial);
  private readonly ask = impatient();

  constructor(buckets: Buckets | undefined) {
    this.buckets = buckets;
  }

  /** Sends a bucket's requests one at a time, so that each knows what the answer to the last one said. */
  inTurn<T>({ method, channel, isLive }: ChannelRequest, send: () => Promise<T>): Promise<T> {
    const bucket = bucketOf(method, channel);
    const yieldsUntil = isLive ? Date.now() + RESERVE.for : 0;
    return this.queueOf(isLive ? `${bucket}:live` : bucket)(async () => {
      for (let wait; (wait = await this.take(bucket, Date.now() < yieldsUntil ? RESERVE.part : 0));) await pause(wait);
      return send();
    });
  }

  /** This listens to a client's answers. */
  readonly learn = ({ method, path }: { method: string; path: string }, { headers }: ResponseLike): void => {
    const [, channel] = /^\/channels\/(\d+)\/messages(?:\/\d+)?$/.exec(path) ?? [];
    const names = ["Limit", "Remaining", "Reset-After"];
    const { data } = announced.safeParse(names.map((name) => headers.get(`X-RateLimit-${name}`)));
    if (!channel || !data) return;
    const [limit, left, seconds] = data;
    this.buckets
      ?.report(bucketOf(method, channel), { limit, left, resetsAfter: seconds * SECOND + MARGIN })
      .catch(() => undefined);
  };

  private async take(bucket: string, reserve: number): Promise<number> {
    return (await this.ask(async () => this.buckets?.take(bucket, OVERALL, reserve))) ?? 0;
  }
}
