import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { z } from "zod";
import { isSettled, MAX_JOBS, type Run, runRecord } from "../domain/run.ts";
import { copyKeyOf, messageKeys, outputKeyOf, outputKeysOf } from "../domain/run-keys.ts";
import { overrunKeyOf } from "../domain/training.ts";
import { type LogScan, logScan } from "../training/scan.ts";
import { DAY } from "../util/duration.ts";
import { edgesOf, GAP } from "../util/log-text.ts";
import { type BlobLimits, Blobs } from "./blobs.ts";
import { type Lease, LEASE_KEY, LeaseLost, REQUIRE_LEASE } from "./lease.ts";
import { CHANGED, OPEN_RUNS, OpenRuns } from "./open-runs.ts";
import { COMMAND_TIMEOUT, key, StoreUnavailable, type Valkey } from "./valkey.ts";

export { OPEN_RUNS };

/** How long logs, results and attached files are kept. */
export const FILE_RETENTION = 30 * DAY;

const CHANNEL = key("runs", "changed");

/** Valkey does nothing else while it stores them. */
const MAX_INSERTED = 1000;

// KEYS holds the open runs, then each run's key and its group's, then perhaps a record's. ARGV runs parallel to it.
const INSERT = `
  ${CHANGED}
  local time = redis.call('TIME')
  local now = time[1] * 1000 + time[2] / 1000
  if now > tonumber(ARGV[1]) then return false end
  local record = #KEYS % 2 == 0 and redis.call('GET', KEYS[#KEYS])
  if record then return {record, {}} end
  local taken = {}
  for at = 2, #KEYS - 1, 2 do taken[#taken + 1] = redis.call('GET', KEYS[at]) or nil end
  if #taken > 0 then return {false, taken} end
  for at = 2, #KEYS - 1, 2 do
    local id, order = ARGV[at + 1], now + at / 2000
    redis.call('SET', KEYS[at], ARGV[at])
    redis.call('ZADD', KEYS[1], order, id)
    redis.call('ZADD', KEYS[at + 1], order, id)
    changed(id)
  end
  if #KEYS % 2 == 0 then redis.call('SET', KEYS[#KEYS], ARGV[#KEYS]) end
  redis.call('PUBLISH', '${CHANNEL}', '')
  return {false, {}}`;
const insertion = z.tuple([z.string().nullable(), z.array(z.string())]).nullable();

const COMPARE_AND_SET = `
  ${REQUIRE_LEASE}
  ${CHANGED}
  if redis.call('GET', KEYS[2]) ~= ARGV[3] then return 0 end
  redis.call('SET', KEYS[2], ARGV[4])
  if ARGV[5] == '0' then redis.call('ZADD', KEYS[3], 'NX', ARGV[6], ARGV[2])
  elseif redis.call('ZREM', KEYS[3], ARGV[2]) == 1 then redis.call('ZADD', KEYS[4], 'XX', ARGV[6], ARGV[2]) end
  changed(ARGV[2])
  redis.call('PUBLISH', '${CHANNEL}', '')
  return 1`;

const FORGET = `
  ${CHANGED}
  for _, id in ipairs(ARGV) do
    redis.call('ZREM', KEYS[2], id)
    if redis.call('ZREM', KEYS[1], id) == 1 then changed(id) end
  end
  for at = 3, #KEYS do redis.call('UNLINK', KEYS[at]) end`;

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

/** What stood in the way of `insertAll`. */
export interface Taken {
  /** The value that the record's key already has. The runs are then not looked at. */
  readonly record?: string;
  /** The stored runs that have some of the ids. */
  readonly runs: readonly Run[];
}

export class Runs {
  /** Attached files are stored as zips under their digest, and results as zips under their run. */
  readonly sources: Blobs;
  readonly results: Blobs;
  private readonly logs: Blobs;
  private readonly openRuns: OpenRuns;
  private readonly valkey: Valkey;

  /** `fileBytes` is shared: half for results, and a quarter each for logs and attached files. */
  constructor(valkey: Valkey, fileBytes: number) {
    const share = (part: number): BlobLimits => ({ lifetime: FILE_RETENTION, bytes: fileBytes * part });
    this.valkey = valkey;
    this.openRuns = new OpenRuns(valkey);
    this.sources = new Blobs(valkey, "source", share(1 / 4));
    this.results = new Blobs(valkey, "results", share(1 / 2));
    this.logs = new Blobs(valkey, "log", share(1 / 4));
  }

  /** Stores the run unless its id is taken, and returns the run that has the id. */
  async insert(run: Run): Promise<Run> {
    return (await this.insertAll([run]))?.runs[0] ?? runRecord.parse(JSON.parse(JSON.stringify(run)));
  }

  /**
   * Stores all the runs and the record in one step or, if a key is taken, nothing. Valkey itself refuses the write once
   * the caller has stopped waiting, so a run whose author was told "nothing was queued" never starts later.
   */
  async insertAll(runs: readonly Run[], record?: { key: string; value: string }): Promise<Taken | undefined> {
    if (runs.length > MAX_INSERTED || new Set(runs.map(({ id }) => id)).size < runs.length)
      throw new Error(`at most ${MAX_INSERTED} runs can be stored at once, and their ids must differ`);
    const keys = runs.flatMap((run) => [key("run", run.id), key("runs", "of", run.group)]).concat(record?.key ?? []);
    const values = runs.flatMap((run) => [JSON.stringify(run), run.id]).concat(record?.value ?? []);
    const [seconds, microseconds] = await this.valkey.call((client) => client.time());
    const deadline = Number(seconds) * 1000 + Number(microseconds) / 1000 + COMMAND_TIMEOUT;
    const answer = await this.valkey
      .script(INSERT, [OPEN_RUNS, ...keys], [deadline, ...values])
      .catch((error: unknown) => {
        const refused = error instanceof Error && error.cause instanceof Error && error.cause.name === "ReplyError";
        throw refused ? error : new OutcomeUnknown(runs[0]?.id, { cause: error });
      });
    const found = insertion.parse(answer);
    if (!found) throw new StoreUnavailable("the write came too late");
    if (found[0] === null && found[1].length === 0) return undefined;
    return { record: found[0] ?? undefined, runs: found[1].map((json) => runRecord.parse(JSON.parse(json))) };
  }

  get(id: string): Promise<Run | undefined> {
    return this.valkey.read(runRecord, key("run", id));
  }

  /**
   * Returns the runs that the bot still has work to do on, oldest first. A run stays the same object until it is
   * written, and the array until any of them is, so what follows from them can be memoized.
   */
  async open(): Promise<readonly Run[]> {
    return (await this.openRuns.current()).all.get("");
  }

  async openOfGroup(group: string): Promise<readonly Run[]> {
    return (await this.openRuns.current()).byGroup.get(group);
  }

  async openOfSweep(sweep: string): Promise<readonly Run[]> {
    return (await this.openRuns.current()).bySweep.get(sweep);
  }

  /** Returns a group's runs, with the most recently submitted or settled first. */
  async recent(group: string, count: number): Promise<Run[]> {
    return this.readAll(await this.recentIds(group, count));
  }

  /** Returns a group's open runs, and those of its latest `count` that are settled. */
  async openAndRecent(group: string, count: number): Promise<Run[]> {
    const [ids, { byGroup, byId }] = await Promise.all([this.recentIds(group, count), this.openRuns.current()]);
    const open = byGroup.get(group);
    const settled = await this.readAll(ids.filter((id) => !byId.has(id)));
    return [...open, ...settled];
  }

  private recentIds(group: string, count: number): Promise<string[]> {
    return this.valkey.call((client) => client.zrevrange(key("runs", "of", group), 0, count - 1));
  }

  private readAll(ids: readonly string[]): Promise<Run[]> {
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
      const values = [lease?.token ?? "", id, before, JSON.stringify(next), Number(isSettled(next))];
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
    return (await this.logFile(id))?.toString();
  }

  /** Returns as much of a log's start and end as an excerpt is made from. */
  async logEdges(id: string): Promise<string | undefined> {
    const log = await this.logFile(id);
    return log && edgesOf(log, 2 ** 18);
  }

  /** Returns an attempt's log or, if the node never gave that, the last copy of its tail. */
  async attemptLogFile(run: Run, lostBefore?: number): Promise<Buffer | undefined> {
    const whole = await this.logFile(outputKeyOf(run, lostBefore));
    const copy = whole ? undefined : await this.log(copyKeyOf(run, lostBefore));
    return copy ? Buffer.from(`${copy}${GAP}\n`) : whole;
  }

  async attemptLog(run: Run, lostBefore?: number): Promise<string | undefined> {
    return (await this.attemptLogFile(run, lostBefore))?.toString();
  }

  private async logFile(id: string): Promise<Buffer | undefined> {
    const packed = await this.logs.get(id);
    // A gzip file ends with its size, so it can be unpacked into one buffer and not copied again.
    return packed && promisify(gunzip)(packed, { chunkSize: packed.readUInt32LE(packed.length - 4) + 64 });
  }

  async forgetOutputs(keys: readonly string[]): Promise<void> {
    await Promise.all([this.logs.forget(keys), this.results.forget(keys)]);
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
      await this.valkey.script(FORGET, [OPEN_RUNS, key("runs", "of", group), ...names], batch);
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
    subscriber.subscribe(CHANNEL).catch(() => undefined);
    return () => subscriber.disconnect();
  }
}
