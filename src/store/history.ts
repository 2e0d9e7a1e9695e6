import { type PastRun, pastRun } from "../domain/past-run.ts";
import { key, type Valkey } from "./valkey.ts";

/** A batch is short enough for a command's timeout, and lets the process answer others before the next. */
const BATCH = 200;

/** Reads the kept runs in bulk. A run is dated by when it was settled or, until then, submitted. */
export class RunHistory {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  count(group: string, since: number): Promise<number> {
    return this.valkey.call((client) => client.zcount(key("runs", "of", group), since, "+inf"));
  }

  /** Returns the latest `max` runs of all these groups together. */
  async runs(groups: readonly string[], since: number, max: number): Promise<PastRun[]> {
    const dated: { id: string; at: number }[] = [];
    for (const group of groups) {
      const pairs = await this.valkey.call((client) =>
        client.zrevrangebyscore(key("runs", "of", group), "+inf", since, "WITHSCORES", "LIMIT", 0, max),
      );
      for (let at = 0; at < pairs.length; at += 2) dated.push({ id: pairs[at] ?? "", at: Number(pairs[at + 1]) });
    }
    const names = dated
      .toSorted((a, b) => b.at - a.at)
      .slice(0, max)
      .map(({ id }) => key("run", id));
    const runs: PastRun[] = [];
    for (let at = 0; at < names.length; at += BATCH)
      runs.push(...(await this.valkey.readAll(pastRun, names.slice(at, at + BATCH))));
    return runs;
  }
}
