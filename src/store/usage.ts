import { createHash } from "node:crypto";
import { z } from "zod";
import type { Run } from "../domain/run.ts";
import type { DayOfUse } from "../domain/usage.ts";
import { memberKey, type RecentUse } from "../scheduler/fair-share.ts";
import { groupBy, median, present } from "../util/collections.ts";
import { DAY } from "../util/duration.ts";
import { memoize } from "../util/memoize.ts";
import { type Lease, LEASE_KEY, LeaseLost, REQUIRE_LEASE } from "./lease.ts";
import { key, type Valkey } from "./valkey.ts";

export const USAGE_DAYS = 366;
const RETENTION = (USAGE_DAYS + 1) * DAY;
const RECENT = key("usage", "recent");
const byGroup = z.record(z.string(), z.number());
const recentRecord = z.object({
  format: z.literal(1),
  at: z.number(),
  groups: byGroup,
  members: byGroup.optional(),
  behind: byGroup.optional(),
});

/** GPU milliseconds that a group used on one day, up to `until`. */
export interface Charge {
  readonly group: string;
  readonly day: string;
  readonly until: number;
  readonly gpuTime: number;
}

/** From the third on, KEYS hold each charge's day, and ARGV holds each charge's field and amount. */
const CHARGE = `
  ${REQUIRE_LEASE}
  redis.call('SET', KEYS[2], ARGV[2])
  for at = 3, #KEYS do
    redis.call('HINCRBY', KEYS[at], ARGV[2 * at - 3], ARGV[2 * at - 2])
    redis.call('PEXPIRE', KEYS[at], ${RETENTION})
  end`;

const COUNT_RUN = `
  if not redis.call('SET', KEYS[1], 1, 'NX', 'PX', ${DAY}) then return end
  redis.call('HINCRBY', KEYS[2], 'runs:' .. ARGV[1], 1)
  redis.call('HINCRBY', KEYS[2], 'waited:' .. ARGV[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[2], ${RETENTION})
  if ARGV[3] == '' then return end
  redis.call('LPUSH', KEYS[3], ARGV[3])
  redis.call('LTRIM', KEYS[3], 0, 4)
  redis.call('PEXPIRE', KEYS[3], ${30 * DAY})`;

/** Runs are alike if one group runs the same image with the same command, file name, repository, GPUs and pods. */
const lengthsKey = memoize(({ group, spec }: Run): string =>
  key(
    "lengths",
    createHash("sha256")
      .update(
        JSON.stringify([
          group,
          spec.image,
          spec.command?.line,
          spec.gpus,
          ...present<unknown>(spec.source?.name, spec.gpuType, spec.repo?.url, spec.pods),
        ]),
      )
      .digest("base64url")
      .slice(0, 22),
  ),
);

/** Each look at the usual lengths reads this many of them anew, the stalest first. */
const REREAD = 200;

export class Usage {
  private readonly valkey: Valkey;
  private readonly medians = new Map<string, number | undefined>();

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  async recent(): Promise<RecentUse> {
    return (await this.valkey.read(recentRecord, RECENT)) ?? { at: 0, groups: {} };
  }

  async charge(recent: RecentUse, charges: readonly Charge[], lease: Lease): Promise<void> {
    const keys = [LEASE_KEY, RECENT, ...charges.map(({ day }) => key("usage", day))];
    const amounts = charges.flatMap(({ group, gpuTime }) => [`gpu:${group}`, Math.round(gpuTime)]);
    const values = [lease.token, JSON.stringify({ format: 1, ...recent }), ...amounts];
    if ((await this.valkey.script(CHARGE, keys, values)) === -1) throw new LeaseLost();
  }

  /** Counts an ended run, only once however often it is called. `length` is undefined for a run that was cut short. */
  async count(run: Run, day: string, waited: number, length: number | undefined): Promise<void> {
    await this.valkey.script(
      COUNT_RUN,
      [key("counted", run.id), key("usage", day), lengthsKey(run)],
      [run.group, Math.round(waited), length ?? ""],
    );
  }

  /** Returns the median length of the last five similar runs, by run id. */
  async usualLengths(runs: readonly Run[]): Promise<Map<string, number>> {
    const { medians } = this;
    for (const name of [...medians.keys()].slice(0, REREAD)) medians.delete(name);
    const usual = new Map<string, number>();
    const note = ({ id }: Run, length: number | undefined): unknown => length !== undefined && usual.set(id, length);
    for (const run of runs) note(run, medians.get(lengthsKey(run)));
    const unknown = groupBy(
      runs.filter((run) => !medians.has(lengthsKey(run))),
      lengthsKey,
    );
    await Promise.all(
      [...unknown].map(async ([name, alike]) => {
        const length = median((await this.valkey.call((client) => client.lrange(name, 0, -1))).map(Number));
        medians.set(name, length);
        for (const run of alike) note(run, length);
      }),
    );
    return usual;
  }

  async forget(group: string, days: readonly string[]): Promise<void> {
    const { groups, members = {}, ...recent } = await this.recent();
    const { [group]: _, ...others } = groups;
    const staying = Object.entries(members).filter(([member]) => !member.startsWith(memberKey(group, "")));
    const record = { format: 1, ...recent, groups: others, members: Object.fromEntries(staying) };
    await this.valkey.call((client) => {
      const batch = client.multi().set(RECENT, JSON.stringify(record));
      for (const day of days) batch.hdel(key("usage", day), `gpu:${group}`, `runs:${group}`, `waited:${group}`);
      return batch.exec();
    });
  }

  async days(days: readonly string[], groups: readonly string[]): Promise<DayOfUse[]> {
    const stored = await Promise.all(
      days.map((day) => this.valkey.call((client) => client.hgetall(key("usage", day)))),
    );
    return days.flatMap((day, index) =>
      groups.map((group) => {
        const figure = (name: string): number => Number(stored[index]?.[`${name}:${group}`] ?? 0);
        return { day, group, gpuTime: figure("gpu"), runs: figure("runs"), waited: figure("waited") };
      }),
    );
  }
}
