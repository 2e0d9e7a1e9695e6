import type { z } from "zod";
import type { Retention } from "../config/schema.ts";
import { type Eviction, evictionRecord } from "../domain/eviction.ts";
import { type Loss, lossRecord } from "../domain/loss.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { groupRecord, type GroupRecord } from "../roster/group-spec.ts";
import { type Maintenance, maintenanceRecord } from "../scheduler/closures.ts";
import type { Logger } from "../system/log.ts";
import { DAY } from "../util/duration.ts";
import { Audit } from "./audit.ts";
import { Confirmations, enrolmentRecord, intentRecord, planRecord, repeatRecord } from "./confirmations.ts";
import type { EmbeddedValkey } from "./embedded.ts";
import { Epoch } from "./epoch.ts";
import { RunHistory } from "./history.ts";
import { Incidents } from "./incidents.ts";
import { Lease, LEASE_KEY } from "./lease.ts";
import { Nonces } from "./nonces.ts";
import { Problems } from "./problems.ts";
import { pruneRuns } from "./pruning.ts";
import { WakeQueue } from "./queue.ts";
import { RateLimiter } from "./rate-limiter.ts";
import { RecordTable } from "./record-table.ts";
import { type Delivery, deliveryRecord, records, type Records, type Warning, warningRecord } from "./records.ts";
import { Runs } from "./runs.ts";
import { Secrets } from "./secrets.ts";
import { Sweeps } from "./sweeps.ts";
import { Tokens } from "./tokens.ts";
import { Usage } from "./usage.ts";
import { Usernames } from "./usernames.ts";
import { key, Valkey } from "./valkey.ts";

export const FORMAT = 2;
/** Marks an older store as of this format, so that an older release refuses to start on it. */
const RAISE_FORMAT = `if tonumber(redis.call('GET', KEYS[1]) or 0) < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end`;
/** A delivery record has to outlive whatever its message is about. */
const DELIVERY_LIFETIME = 400 * DAY;

// A queued notice is only a run's id or this name. Its content is worked out when it is sent.
export const ANNOUNCEMENTS = "announcements";

interface StoreOptions {
  readonly embedded?: EmbeddedValkey;
  /** The first encrypts people's secrets, and any decrypts them. None may be in the store or a backup. */
  readonly keys?: readonly string[];
}

/** The bot's persistent state. Every method rejects promptly with `StoreUnavailable` while Valkey is down. */
export class Store {
  readonly runs: Runs;
  readonly sweeps: Sweeps;
  readonly history: RunHistory;
  readonly incidents: Incidents;
  readonly maintenance: RecordTable<Maintenance>;
  readonly evictions: RecordTable<Eviction>;
  readonly losses: RecordTable<Loss>;
  readonly rateLimiter: RateLimiter;
  readonly usage: Usage;
  readonly warnings: Records<Warning>;
  readonly problems: Problems;
  readonly deliveries: Records<Delivery>;
  readonly nonces: Nonces;
  readonly intents: Confirmations<z.infer<typeof intentRecord>>;
  readonly plans: Confirmations<z.infer<typeof planRecord>>;
  readonly groups: RecordTable<GroupRecord>;
  readonly enrolments: Confirmations<z.infer<typeof enrolmentRecord>>;
  readonly repeats: Confirmations<z.infer<typeof repeatRecord>>;
  readonly secrets: Secrets;
  readonly tokens: Tokens;
  readonly audit: Audit;
  readonly usernames: Usernames;
  readonly runQueue: WakeQueue;
  readonly noticeQueue: WakeQueue;
  /** This is undefined if `REDIS_URL` names an external Valkey. */
  readonly embedded: Pick<EmbeddedValkey, "status"> | undefined;
  private readonly valkey: Valkey;
  private readonly retention: Retention;

  private constructor(valkey: Valkey, retention: Retention, { embedded, keys = [] }: StoreOptions) {
    this.embedded = embedded;
    this.retention = retention;
    this.valkey = valkey;
    this.runs = new Runs(valkey, retention.files);
    this.sweeps = new Sweeps(valkey, this.runs);
    this.history = new RunHistory(valkey);
    this.incidents = new Incidents(valkey);
    this.maintenance = new RecordTable(valkey, "maintenance", maintenanceRecord);
    this.evictions = new RecordTable(valkey, "evictions", evictionRecord);
    this.losses = new RecordTable(valkey, "losses", lossRecord);
    this.rateLimiter = new RateLimiter(valkey);
    this.usage = new Usage(valkey);
    this.warnings = records(valkey, "warning", warningRecord, 30 * DAY);
    this.problems = new Problems(valkey);
    this.deliveries = records(valkey, "delivery", deliveryRecord, DELIVERY_LIFETIME);
    this.nonces = new Nonces(valkey);
    this.intents = new Confirmations(valkey, "intent", intentRecord);
    this.plans = new Confirmations(valkey, "plan", planRecord);
    this.groups = storedGroups(valkey);
    this.enrolments = new Confirmations(valkey, "enrolment", enrolmentRecord);
    this.repeats = new Confirmations(valkey, "repeat", repeatRecord);
    this.secrets = new Secrets(valkey, keys);
    this.tokens = new Tokens(valkey);
    this.audit = new Audit(valkey);
    this.usernames = new Usernames(valkey);
    this.runQueue = new WakeQueue(valkey, "runs");
    this.noticeQueue = new WakeQueue(valkey, "notices");
  }

  /** Opens the store, even while Valkey is down. It refuses, before any write, a store written by a later release. */
  static async open(address: string, retention: Retention, log: Logger, options: StoreOptions = {}): Promise<Store> {
    const valkey = new Valkey(address, log);
    await valkey.settled();
    await checkFormat(valkey).catch((error: unknown) => {
      if (!(error instanceof UserError)) return;
      valkey.client.disconnect();
      throw error;
    });
    const stamp = (): void => void valkey.script(RAISE_FORMAT, [key("format")], [FORMAT]).catch(() => undefined);
    valkey.client.on("ready", stamp);
    stamp();
    return new Store(valkey, retention, options);
  }

  /** Has a worker tell the channels what they have yet to hear of incidents, maintenance and the like. */
  announce(): Promise<void> {
    return this.noticeQueue.wake(ANNOUNCEMENTS, { urgent: true });
  }

  epoch(): Epoch {
    return new Epoch(this.valkey);
  }

  lease(lifetime: number): Lease {
    return new Lease(this.valkey, lifetime);
  }

  async hasLeader(): Promise<boolean> {
    return (await this.valkey.call((client) => client.exists(LEASE_KEY))) > 0;
  }

  async prune(): Promise<void> {
    await pruneRuns(this.valkey, this.runs, this.retention);
    await this.sweeps.prune();
    await this.secrets.prune(this.runs);
    await this.tokens.forget(({ expiresAt }) => expiresAt < Date.now());
  }

  close(): void {
    this.valkey.client.disconnect();
  }
}

export const storedGroups = (valkey: Valkey): RecordTable<GroupRecord> =>
  new RecordTable(valkey, "groups", groupRecord);

export async function checkFormat(valkey: Valkey): Promise<void> {
  const found = Number(await valkey.call((client) => client.get(key("format"))));
  if (found > FORMAT) throw new UserError(say("store.newer", { found, known: FORMAT }));
}
