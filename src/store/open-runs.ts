import { z } from "zod";
import { type Run, runRecord } from "../domain/run.ts";
import { key, type Valkey } from "./valkey.ts";

export const OPEN_RUNS = key("runs", "open");
/** This stream names each run as it is written. Unlike a counter, it never reuses the id of an entry that was lost. */
export const RUN_CHANGES = key("runs", "changes");

/** A process that falls further behind than this reads all the open runs again. */
const MAX_CHANGES = 20_000;
/** Other work gets a turn after each page, in Valkey and here. */
const PAGE = 200;

/** This Lua defines `changed(id)`, which every script must call when it writes or deletes a run. */
export const CHANGED = `
  local function changed(id) redis.call('XADD', '${RUN_CHANGES}', 'MAXLEN', '~', ${MAX_CHANGES}, '*', 'id', id) end`;

const LIST = `
  local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
  return {last and last[1] or '', redis.call('ZRANGE', KEYS[2], 0, -1)}`;
const listing = z.tuple([z.string(), z.array(z.string())]);

const CHANGES_AFTER = `
  local entries = redis.call('XRANGE', KEYS[1], ARGV[1] == '' and '-' or ARGV[1], '+', 'COUNT', ARGV[2] + 1)
  if (entries[1] and entries[1][1] or '') ~= ARGV[1] then return false end
  local changes = {}
  for index = 2, #entries do
    local id = entries[index][2][2]
    local isOpen = redis.call('ZSCORE', KEYS[2], id)
    changes[index - 1] = {entries[index][1], id, isOpen and 1 or 0, isOpen and redis.call('GET', ARGV[3] .. id)}
  end
  return {redis.call('ZCARD', KEYS[2]), changes}`;
/** The answer is null if the stream has lost the reader's last entry: to a wipe, a restore, a crash or its length. */
const page = z
  .tuple([z.number(), z.array(z.tuple([z.string(), z.string(), z.number(), z.string().nullable()]))])
  .nullable();

const NONE: readonly Run[] = [];

/** Runs under a key, in the order in which they came. A key's array is made anew only after it has changed. */
class Index {
  private readonly lists = new Map<string, { runs: Map<string, Run>; array?: readonly Run[] }>();
  private readonly keyOf: (run: Run) => string | undefined;

  constructor(keyOf: (run: Run) => string | undefined) {
    this.keyOf = keyOf;
  }

  get(name: string): readonly Run[] {
    const list = this.lists.get(name);
    return list ? (list.array ??= [...list.runs.values()]) : NONE;
  }

  replace(before: Run | undefined, after: Run | undefined): void {
    const [from, to] = [before && this.keyOf(before), after && this.keyOf(after)];
    if (before && from !== undefined && from !== to) {
      const runs = this.lists.get(from)?.runs;
      runs?.delete(before.id);
      if (runs?.size) this.lists.set(from, { runs });
      else this.lists.delete(from);
    }
    if (after && to !== undefined)
      this.lists.set(to, { runs: (this.lists.get(to)?.runs ?? new Map<string, Run>()).set(after.id, after) });
  }
}

class Copy {
  /** An id whose record is missing still counts, so that the size can be compared with Valkey's. */
  readonly byId = new Map<string, Run | undefined>();
  readonly all = new Index(() => "");
  readonly byGroup = new Index((run) => run.group);
  readonly bySweep = new Index((run) => run.sweep?.id);

  put(id: string, json: string | null, isOpen = true): void {
    const run = json === null ? undefined : runRecord.parse(JSON.parse(json));
    for (const index of [this.all, this.byGroup, this.bySweep]) index.replace(this.byId.get(id), run);
    if (isOpen) this.byId.set(id, run);
    else this.byId.delete(id);
  }
}

/** Keeps the open runs in memory, and reads only those that have been written since its last look. */
export class OpenRuns {
  private copy = new Copy();
  /** The last entry of the stream that the copy has taken in. It is undefined while the copy cannot be trusted. */
  private cursor: string | undefined;
  private reading: Promise<Copy> | undefined;
  private next: Promise<Copy> | undefined;
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  /** The copy has every write that came before this call, so callers can only share a read that has yet to begin. */
  current(): Promise<Copy> {
    if (this.next) return this.next;
    if (!this.reading) return this.begin();
    return (this.next = this.reading.finally(() => (this.next = undefined)).then(() => this.reading ?? this.begin()));
  }

  private begin(): Promise<Copy> {
    return (this.reading = this.read().finally(() => (this.reading = undefined)));
  }

  private async read(): Promise<Copy> {
    if (this.cursor !== undefined && (await this.catchUp(this.cursor))) return this.copy;
    // If the store moves under the new copy too, the copy is as good as one plain read, and the next look starts over.
    await this.catchUp(await this.load());
    return this.copy;
  }

  private async load(): Promise<string> {
    const [cursor, ids] = listing.parse(await this.valkey.script(LIST, [RUN_CHANGES, OPEN_RUNS], []));
    this.copy = new Copy();
    for (let at = 0; at < ids.length; at += PAGE) {
      const batch = ids.slice(at, at + PAGE);
      const stored = await this.valkey.call((client) => client.mget(batch.map((id) => key("run", id))));
      for (const [index, id] of batch.entries()) this.copy.put(id, stored[index] ?? null);
    }
    return cursor;
  }

  /** Returns whether the copy is now the same as the store. */
  private async catchUp(cursor: string): Promise<boolean> {
    const values = [cursor, PAGE, key("run", "")];
    const answer = page.parse(await this.valkey.script(CHANGES_AFTER, [RUN_CHANGES, OPEN_RUNS], values));
    // A page holds records as they are now, which a crash could undo, so only the last page moves the cursor.
    this.cursor = undefined;
    if (!answer) return false;
    const [count, changes] = answer;
    for (const [, id, isOpen, json] of changes) this.copy.put(id, json, Boolean(isOpen));
    const last = changes.at(-1)?.[0] ?? cursor;
    if (changes.length === PAGE) return this.catchUp(last);
    // The count differs after a write that bypassed the stream, such as one by hand.
    if (count === this.copy.byId.size) this.cursor = last;
    return this.cursor !== undefined;
  }
}
