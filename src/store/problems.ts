import { createHash, randomBytes } from "node:crypto";
import { z } from "zod";
import { type Report, reportRecord } from "../domain/problem-report.ts";
import { DAY, MINUTE } from "../util/duration.ts";
import { key, type Valkey } from "./valkey.ts";

/** Similar reports are merged for this long after the first. */
const MERGING = 30 * MINUTE;
const MAX_REPORTS = 200;
const UNTOLD = key("problems", "untold");

const ADD = `
  redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ${MERGING})
  local id = redis.call('GET', KEYS[1])
  local list = ARGV[3] .. id
  if redis.call('RPUSH', list, ARGV[2]) >= ${MAX_REPORTS} then redis.call('DEL', KEYS[1]) end
  redis.call('PEXPIRE', list, ${7 * DAY})
  redis.call('SADD', KEYS[2], id)
  return { id, redis.call('LLEN', list) }`;

const TOLD = `if redis.call('LLEN', KEYS[1]) == tonumber(ARGV[2]) then redis.call('SREM', KEYS[2], ARGV[1]) end`;

export class Problems {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  /** Reports with the same `likeness` are merged. Returns the problem that the report opened or joined, and how many reports that now has. */
  async add(report: Report, likeness: string): Promise<{ id: string; count: number }> {
    const keys = [key("problems", "like", createHash("sha256").update(likeness).digest("hex")), UNTOLD];
    const result = await this.valkey.script(ADD, keys, [
      randomBytes(6).toString("hex"),
      JSON.stringify(report),
      key("problem", ""),
    ]);
    const [id, count] = z.tuple([z.string(), z.number()]).parse(result);
    return { id, count };
  }

  async reports(id: string): Promise<Report[]> {
    const stored = await this.valkey.call((client) => client.lrange(key("problem", id), 0, -1));
    return stored.map((json) => reportRecord.parse(JSON.parse(json)));
  }

  untold(): Promise<string[]> {
    return this.valkey.call((client) => client.smembers(UNTOLD));
  }

  /** Marks the problem as announced, unless more reports have come since staff were shown `count` of them. */
  async told(id: string, count: number): Promise<void> {
    await this.valkey.script(TOLD, [key("problem", id), UNTOLD], [id, count]);
  }
}
