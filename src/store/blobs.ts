import { key, type Valkey } from "./valkey.ts";

/** KEYS are the ids by age, and their sizes with the total under the empty name. ARGV[1] is the blobs' key prefix. */
const DROP = `
  local prefix = ARGV[1]
  local function drop(name)
    local size = tonumber(redis.call('HGET', KEYS[2], name) or 0)
    redis.call('DEL', prefix .. name)
    redis.call('ZREM', KEYS[1], name)
    redis.call('HDEL', KEYS[2], name)
    return redis.call('HINCRBY', KEYS[2], '', size > 0 and -size or 0)
  end`;

const FORGET = `${DROP}
  for at = 2, #ARGV do drop(ARGV[at]) end`;

/** The ids after ARGV[6] are never evicted. The script returns 0 and changes nothing if that leaves no room. */
const SET = `${DROP}
  local id, lifetime, budget, now = ARGV[2], tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6])
  local spared, held = {}, 0
  for at = 7, #ARGV do
    if ARGV[at] ~= id and not spared[ARGV[at]] then held = held + tonumber(redis.call('HGET', KEYS[2], ARGV[at]) or 0) end
    spared[ARGV[at]] = true
  end
  if held > 0 and held + #ARGV[3] > budget then return 0 end
  drop(id)
  redis.call('SET', prefix .. id, ARGV[3], 'PX', lifetime)
  local total, rank = redis.call('HINCRBY', KEYS[2], '', #ARGV[3]), 0
  while true do
    local oldest = redis.call('ZRANGE', KEYS[1], rank, rank, 'WITHSCORES')
    if not oldest[1] or (total <= budget and tonumber(oldest[2]) > now - lifetime) then break end
    if spared[oldest[1]] then rank = rank + 1 else total = drop(oldest[1]) end
  end
  redis.call('ZADD', KEYS[1], ARGV[6], id)
  redis.call('HSET', KEYS[2], id, #ARGV[3])
  return 1`;

/** A blob of up to this many bytes costs less than a connection of its own would. */
const SMALL = 2 ** 14;

export interface BlobLimits {
  readonly lifetime: number;
  /** The total size above which the oldest blobs are evicted early. */
  readonly bytes: number;
}

/** Stores binary data that expires, such as logs. */
export class Blobs {
  private readonly valkey: Valkey;
  private readonly name: string;
  private readonly limits: BlobLimits;

  constructor(valkey: Valkey, name: string, limits: BlobLimits) {
    this.valkey = valkey;
    this.name = name;
    this.limits = limits;
  }

  async get(id: string): Promise<Buffer | undefined> {
    const name = key(this.name, id);
    const start = await this.valkey.call((client) => client.getrangeBuffer(name, 0, SMALL));
    if (start.length <= SMALL) return start.length > 0 ? start : undefined;
    return (await this.valkey.transfer((client) => client.getBuffer(name))) ?? undefined;
  }

  /** Makes room by dropping the oldest, but none of `spared`. Returns false if those leave no room. */
  async set(id: string, bytes: Buffer, spared: readonly string[] = []): Promise<boolean> {
    return (await this.script(SET, [id, bytes, this.limits.lifetime, this.limits.bytes, Date.now(), ...spared])) === 1;
  }

  async forget(ids: readonly string[]): Promise<void> {
    await this.script(FORGET, ids);
  }

  private script(source: string, values: readonly (string | number | Buffer)[]): Promise<unknown> {
    const index = [key("blobs", this.name, "ages"), key("blobs", this.name, "sizes")];
    const isLarge = values.some((value) => typeof value === "object" && value.length > SMALL);
    return this.valkey[isLarge ? "transfer" : "call"]((client) =>
      client.eval(source, index.length, ...index, key(this.name, ""), ...values),
    );
  }
}
