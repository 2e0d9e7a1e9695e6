import { once } from "node:events";
import { Redis, type RedisOptions } from "ioredis";
import type { z } from "zod";
import { type Logger, messageOf } from "../system/log.ts";
import { within } from "../system/time.ts";
import { unique } from "../util/collections.ts";

/** Two of these fit into the three seconds in which a command must have its answer. */
export const COMMAND_TIMEOUT = 1300;
/** A timeout includes the transfer, and this one lets 7 MB pass at half a megabit a second. */
export const TRANSFER_TIMEOUT = 120_000;

export class StoreUnavailable extends Error {}

export const key = (...parts: string[]): string => ["gpubot", ...parts].join(":");

/** A connection whose commands fail at once while Valkey is away, and work again when it is back. */
export class Valkey {
  readonly client: Redis;
  /** Why the connection is down, if it is. */
  trouble: string | undefined;
  private readonly address: string;

  /** `address` is a URL, or the path of a Unix socket. */
  constructor(address: string, log: Logger, commandTimeout = COMMAND_TIMEOUT) {
    this.address = address;
    this.client = this.connect({ enableOfflineQueue: false, commandTimeout, maxRetriesPerRequest: 0 });
    this.client.on("error", (error) => {
      if (this.trouble === undefined) log.warn({ detail: messageOf(error) }, "cannot reach Valkey");
      this.trouble = messageOf(error);
    });
    this.client.on("ready", () => {
      this.trouble = undefined;
      log.info("connected to Valkey");
    });
  }

  /** A connection for those who wait: BullMQ's workers, and subscribers. */
  patientConnection(): Redis {
    return this.connect({ maxRetriesPerRequest: null });
  }

  /** Waits for the first attempt to connect, whichever way it goes. */
  async settled(): Promise<void> {
    if (this.client.status !== "ready")
      await within(
        2000,
        once(this.client, "ready").catch(() => undefined),
      );
  }

  async call<T>(command: (client: Redis) => Promise<T>): Promise<T> {
    this.gather();
    try {
      return await command(this.client);
    } catch (cause) {
      throw new StoreUnavailable(this.trouble ?? messageOf(cause), { cause });
    }
  }

  /** Runs a command that moves megabytes on a connection of its own, so that it has time and holds up no other. */
  transfer<T>(command: (client: Redis) => Promise<T>): Promise<T> {
    return this.call(async (client) => {
      // A Valkey that is away or frozen still fails the call promptly.
      await client.ping();
      const own = this.connect({ commandTimeout: TRANSFER_TIMEOUT, maxRetriesPerRequest: 0 });
      return command(own).finally(() => own.disconnect());
    });
  }

  script(source: string, keys: string[], values: (string | number | Buffer)[]): Promise<unknown> {
    return this.call((client) => client.eval(source, keys.length, ...keys, ...values));
  }

  async keys(pattern: string): Promise<string[]> {
    const pages = await this.call<string[][]>((client) => client.scanStream({ match: pattern, count: 2000 }).toArray());
    return unique(pages.flat());
  }

  async read<T>(schema: z.ZodType<T>, name: string): Promise<T | undefined> {
    const stored = await this.call((client) => client.get(name));
    return stored === null ? undefined : schema.parse(JSON.parse(stored));
  }

  async readAll<T>(schema: z.ZodType<T>, names: string[]): Promise<T[]> {
    const stored = names.length === 0 ? [] : await this.call((client) => client.mget(names));
    return stored.flatMap((json) => (json === null ? [] : [schema.parse(JSON.parse(json))]));
  }

  /** The commands of one turn of the event loop leave in one write, and Valkey stores them with one sync. */
  private gather(): void {
    const { status, stream } = this.client;
    if (status !== "ready" || stream.writableCorked) return;
    stream.cork();
    setImmediate(() => stream.uncork());
  }

  private connect(options: RedisOptions): Redis {
    const client = new Redis(this.address, { ...options, retryStrategy: (tries) => Math.min(tries * 100, 500) });
    // The first connection reports for all of them.
    return client.on("error", () => undefined);
  }
}

export function unlessStoreAway(error: unknown): undefined {
  if (!(error instanceof StoreUnavailable)) throw error;
}
