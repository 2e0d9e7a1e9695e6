import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import {
  copyKeyOf,
  isSettled,
  MAX_JOBS,
  messageKeys,
  outputKeyOf,
  outputKeysOf,
  type Run,
  runRecord,
} from "../domain/run.ts";
import { overrunKeyOf } from "../domain/training.ts";
import { type LogScan, logScan } from "../training/scan.ts";
import { DAY } from "../util/duration.ts";
import { GAP } from "../util/log-text.ts";
import { type BlobLimits, Blobs } from "./blobs.ts";
import { type Lease, LEASE_KEY, LeaseLost, REQUIRE_LEASE } from "./lease.ts";
import { COMMAND_TIMEOUT, key, StoreUnavailable, type Valkey } from "./valkey.ts";

/** How long logs, results and attached files are kept. */
export const FILE_RETENTION = 30 * DAY;

export const OPEN_RUNS = key("runs", "open");
const CHANGED = key("runs", "changed");

const INSERT = `
  local time = redis.call('TIME')
  local now = time[1] * 1000 + time[2] / 1000
  if now > tonumber(ARGV[3]) then return 0 end
  local existing = redis.call('GET', KEYS[1])
  if existing then return existing end
  redis.call('SET', KEYS[1], ARGV[2])
  redis.call('ZADD', KEYS[2], now, ARGV[1])
  redis.call('ZADD', KEYS[3], now, ARGV[1])
  redis.call('PUBLISH', ARGV[4], ARGV[1])
  return ARGV[2]`;

const COMPARE_AND_SET = `
  ${REQUIRE_LEASE}
  if redis.call('GET', KEYS[2]) ~= ARGV[3] then return 0 end
  redis.call('SET', KEYS[2], ARGV[4])
  if ARGV[5] == '0' then redis.call('ZADD', KEYS[3], 'NX', ARGV[7], ARGV[2])
  elseif redis.call('ZREM', KEYS[3], ARGV[2]) == 1 then redis.call('ZADD', KEYS[4], 'XX', ARGV[7], ARGV[2]) end
  redis.call('PUBLISH', ARGV[6], ARGV[2])
  return 1`;

const FORGET_BATCH = 100;

/** Returns the keys of all the messages that a run may have had. */
const deliveriesOf = (id: string): string[] => [
  id,
  overrunKeyOf(id),
  ...Array.from({ length: MAX_JOBS }, (_, index) => messageKeys({ id, attempt: { number: index + 1 } })).flatMap(
    (keys) => Object.values(keys),
  ),
];

const scanKeyOf = (id: string): string => `${id}:scan`;

/** The write was sent and no answer came, so it may or may not have been stored. */
export class OutcomeUnknown extends Error {}

export class Runs {
  /** Attached files are stored as zips under their digest, and results as zips under their run. */
  readonly sources: Blobs;
  readonly results: Blobs;
  private readonly logs: Blobs;
  /** Caches the open runs by their JSON, since they are read many times a second and rarely change. */
  private parsed = new Map<string, Run>();
  private readonly valkey: Valkey;

  /** `fileBytes` is shared: half for results, and a quarter each for logs and attached files. */
  constructor(valkey: Valkey, fileBytes: number) {
    const share = (part: number): BlobLimits => ({ lifetime: FILE_RETENTION, bytes: fileBytes * part });
    this.valkey = valkey;
    this.sources = new Blobs(valkey, "source", share(1 / 4));
    this.results = new Blobs(valkey, "results", share(1 / 2));
    this.logs = new Blobs(valkey, "log", share(1 / 4));
  }

  /**
   * Stores the run unless its id is taken, and returns the run that has the id. Valkey itself refuses the write once
   * the caller has stopped waiting, so a run whose author was told "nothing was queued" never starts later.
   */
  async insert(run: Run): Promise<Run> {
    const [seconds, microseconds] = await this.valkey.call((client) => client.time());
    const deadline = Number(seconds) * 1000 + Number(microseconds) / 1000 + COMMAND_TIMEOUT;
    const keys = [key("run", run.id), OPEN_RUNS, key("runs", "of", run.group)];
    const stored = await this.valkey
      .script(INSERT, keys, [run.id, JSON.stringify(run), deadline, CHANGED])
      .catch((error: unknown) => {
        const refused = error instanceof Error && error.cause instanceof Error && error.cause.name === "ReplyError";
        throw refused ? error : new OutcomeUnknown(run.id, { cause: error });
      });
    if (typeof stored !== "string") throw new StoreUnavailable("the write came too late");
    return runRecord.parse(JSON.parse(stored));
  }

  get(id: string): Promise<Run | undefined> {
    return this.valkey.read(runRecord, key("run", id));
  }

  /** Returns the runs that the bot still has work to do on, oldest first. */
  async open(): Promise<Run[]> {
    const ids = await this.valkey.call((client) => client.zrange(OPEN_RUNS, "0", "-1"));
    const names = ids.map((id) => key("run", id));
    const stored = names.length > 0 ? await this.valkey.call((client) => client.mget(names)) : [];
    const known = this.parsed;
    this.parsed = new Map(
      stored.flatMap((json) =>
        json === null ? [] : [[json, known.get(json) ?? runRecord.parse(JSON.parse(json))] as const],
      ),
    );
    return [...this.parsed.values()];
  }

  /** Returns a group's runs, with the most recently submitted or settled first. */
  async recent(group: string, count: number): Promise<Run[]> {
    const ids = await this.valkey.call((client) => client.zrevrange(key("runs", "of", group), 0, count - 1));
    return this.valkey.readAll(
      runRecord,
      ids.map((id) => key("run", id)),
    );
  }

  /** Applies `change` by compare-and-set, retrying after a conflict. Returns the stored run. */
  async update(id: string, change: (run: Run) => Run | undefined, lease?: Lease): Promise<Run> {
    for (;;) {
      const before = await this.valkey.call((client) => client.get(key("run", id)));
      if (before === null) throw new Error(`${id} is no longer in the store`);
      const current = runRecord.parse(JSON.parse(before));
      const next = change(current);
      if (!next) return current;
      const values = [lease?.token ?? "", id, before, JSON.stringify(next), Number(isSettled(next)), CHANGED];
      const keys = [LEASE_KEY, key("run", id), OPEN_RUNS, key("runs", "of", next.group)];
      const result = await this.valkey.script(COMPARE_AND_SET, keys, [...values, Date.now()]);
      if (result === -1) throw new LeaseLost();
      if (result === 1) return next;
    }
  }

  async saveLog(id: string, text: string): Promise<void> {
    await this.logs.set(id, await promisify(gzip)(text));
  }

  async log(id: string): Promise<string | undefined> {
    const packed = await this.logs.get(id);
    return packed && (await promisify(gunzip)(packed)).toString();
  }

  /** Returns an attempt's log or, if the node never gave that, the last copy of its tail. */
  async attemptLog(run: Run, lostBefore?: number): Promise<string | undefined> {
    const whole = await this.log(outputKeyOf(run, lostBefore));
    const copy = whole === undefined ? await this.log(copyKeyOf(run, lostBefore)) : undefined;
    return whole ?? (copy && `${copy}${GAP}\n`);
  }

  /** The scan is kept among the logs, so that it shares their lifetime and their room. */
  saveScan(run: Run, scan: LogScan): Promise<void> {
    return this.saveLog(scanKeyOf(run.id), JSON.stringify(scan));
  }

  /** Returns the bars and figures that were found in the run's logs. */
  async scan({ id }: Run): Promise<LogScan | undefined> {
    const json = await this.log(scanKeyOf(id));
    return json === undefined ? undefined : logScan.safeParse(JSON.parse(json)).data;
  }

  /** Deletes runs with their logs, results and deliveries. Attached files may be shared, so they are left to expire. */
  async forget(group: string, ids: readonly string[]): Promise<void> {
    for (let at = 0; at < ids.length; at += FORGET_BATCH) {
      const batch = ids.slice(at, at + FORGET_BATCH);
      const outputs = batch.flatMap(outputKeysOf);
      await Promise.all([this.logs.forget([...outputs, ...batch.map(scanKeyOf)]), this.results.forget(outputs)]);
      const names = batch.flatMap((id) => [key("run", id), ...deliveriesOf(id).map((name) => key("delivery", name))]);
      await this.valkey.call((client) =>
        client
          .multi()
          .unlink(names)
          .zrem(key("runs", "of", group), batch)
          .zrem(OPEN_RUNS, batch)
          .exec(),
      );
    }
  }

  async forgetGroup(group: string): Promise<void> {
    await this.forget(group, await this.valkey.call((client) => client.zrange(key("runs", "of", group), "0", "-1")));
  }

  /**
   * Calls back when any process writes a run. It is only a hint, since messages can be missed. Returns a stop function.
   */
  onChange(listener: () => void): () => void {
    const subscriber = this.valkey.patientConnection();
    subscriber.on("message", listener);
    subscriber.subscribe(CHANGED).catch(() => undefined);
    return () => subscriber.disconnect();
  }
}
