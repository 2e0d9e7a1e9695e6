import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { isSettled, runRecord } from "../domain/run.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { EPOCH_KEY } from "./epoch.ts";
import { LEASE_KEY } from "./lease.ts";
import { RUN_CHANGES } from "./open-runs.ts";
import { FORMAT } from "./store.ts";
import { key, type Valkey } from "./valkey.ts";

// A backup is JSON lines: a header, one line a key, and a count. Unlike an RDB file, any Valkey or Redis can take it.

const header = z.object({ gpubot: z.literal("backup"), format: z.number() });
const footer = z.object({ keys: z.number() });
const entry = z.object({
  key: z.string().startsWith(key("")),
  /** The key's remaining lifetime, in milliseconds. */
  ttl: z.number().positive().optional(),
  type: z.enum(["string", "bytes", "list", "set", "zset", "hash"]),
  value: z.array(z.string()).min(1),
});
type Entry = z.infer<typeof entry>;

/**
 * Queues are left out, since the resync refills them. So is the epoch, so that a restored store adopts newer Jobs, and
 * so are tokens, so that a restore revives none that was revoked.
 */
async function lastingKeys(valkey: Valkey): Promise<string[]> {
  return (await valkey.keys(key("*"))).filter(
    (name) => ![LEASE_KEY, EPOCH_KEY, RUN_CHANGES].includes(name) && !/^gpubot:(queue|turns|tokens):/.test(name),
  );
}

/** Reads a key's values in the order that its write command takes them. */
async function read(valkey: Valkey, name: string): Promise<Pick<Entry, "type" | "value"> | undefined> {
  return valkey.call(async (client) => {
    const type = await client.type(name);
    if (type === "list") return { type, value: await client.lrange(name, 0, -1) };
    if (type === "set") return { type, value: await client.smembers(name) };
    if (type === "hash") return { type, value: Object.entries(await client.hgetall(name)).flat() };
    if (type === "zset") return { type, value: (await client.zrevrange(name, 0, -1, "WITHSCORES")).toReversed() };
    const bytes = await client.getBuffer(name);
    if (!bytes) return undefined;
    return isUtf8(bytes)
      ? { type: "string", value: [bytes.toString()] }
      : { type: "bytes", value: [bytes.toString("base64")] };
  });
}

export async function* backupLines(valkey: Valkey): AsyncGenerator<string> {
  yield JSON.stringify({ gpubot: "backup", format: FORMAT });
  let keys = 0;
  for (const name of (await lastingKeys(valkey)).toSorted()) {
    const [found, ttl] = await Promise.all([read(valkey, name), valkey.call((client) => client.pttl(name))]);
    if (!found?.value.length) continue;
    keys++;
    yield JSON.stringify({ key: name, ttl: ttl > 0 ? ttl : undefined, ...found });
  }
  yield JSON.stringify({ keys });
}

async function* entriesIn(lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  let [count, isWhole] = [-1, false];
  for await (const line of lines) {
    if (!line.trim()) continue;
    const json: unknown = JSON.parse(line);
    if (count < 0) {
      const { format } = header.parse(json);
      if (format > FORMAT) throw new UserError(say("store.newer", { found: format, known: FORMAT }));
    } else if (footer.safeParse(json).data?.keys === count) isWhole = true;
    else yield entry.parse(json);
    count++;
  }
  if (!isWhole) throw new Error("it ends early");
}

/** A run that was open at the time of the backup may have run, or been cancelled, since. */
function asRestored(json: string): string {
  const run = runRecord.parse(JSON.parse(json));
  return isSettled(run) ? json : JSON.stringify({ ...run, restored: "unchecked" });
}

const WRITES = { list: "RPUSH", set: "SADD", zset: "ZADD", hash: "HSET", string: "SET", bytes: "SET" };

/** Restores a backup into an empty store, after reading the whole file once to check it. Returns the number of keys. */
export async function restore(valkey: Valkey, lines: () => AsyncIterable<string>): Promise<number> {
  let keys = 0;
  try {
    for await (const _ of entriesIn(lines())) keys++;
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(say("backup.damaged"));
  }
  const isLed = await valkey.call((client) => client.exists(LEASE_KEY));
  // These two keys do not count as data, since the bot writes them as soon as it starts.
  const used = (await lastingKeys(valkey)).some((name) => name !== key("format") && name !== key("usage", "recent"));
  if (isLed || used) throw new UserError(say("backup.notEmpty"));
  await valkey.call((client) => client.hset(EPOCH_KEY, "restored", "backup"));
  for await (const { key: name, ttl, type, value } of entriesIn(lines())) {
    const values = name.startsWith(key("run", ""))
      ? value.map(asRestored)
      : type === "bytes"
        ? value.map((text) => Buffer.from(text, "base64"))
        : value;
    await valkey.call((client) => client.call(WRITES[type], [name, ...values]));
    if (ttl) await valkey.call((client) => client.pexpire(name, ttl));
  }
  // A process that is running loses its place in the stream, and so reads the open runs anew.
  await valkey.call((client) => client.xadd(RUN_CHANGES, "MAXLEN", 1, "*", "id", ""));
  return keys;
}
