import { type Incident, incidentRecord } from "../incidents/incident.ts";
import { DAY } from "../util/duration.ts";
import { type Lease, LEASE_KEY, LeaseLost, REQUIRE_LEASE } from "./lease.ts";
import { key, type Valkey } from "./valkey.ts";

const OPEN = key("incidents", "open");

const ALL = key("incidents", "all");
const RETENTION = 365 * DAY;

const SAVE = `
  ${REQUIRE_LEASE}
  redis.call('SET', KEYS[2], ARGV[3])
  redis.call('ZADD', KEYS[4], ARGV[4], ARGV[2])
  return redis.call('SADD', KEYS[3], ARGV[2])`;

export class Incidents {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  /** Returns the incidents that are ongoing or whose end some channel has yet to hear of, oldest first. */
  async open(): Promise<Incident[]> {
    const ids = await this.valkey.call((client) => client.smembers(OPEN));
    const incidents = await this.valkey.readAll(
      incidentRecord,
      ids.map((id) => key("incident", id)),
    );
    return incidents.toSorted((a, b) => a.since - b.since);
  }

  async save(incident: Incident, lease?: Lease): Promise<void> {
    const keys = [LEASE_KEY, key("incident", incident.id), OPEN, ALL];
    const result = await this.valkey.script(SAVE, keys, [
      lease?.token ?? "",
      incident.id,
      JSON.stringify(incident),
      incident.since,
    ]);
    if (result === -1) throw new LeaseLost();
  }

  /** Returns the latest incidents, newest first. */
  async recent(count: number): Promise<Incident[]> {
    const ids = await this.valkey.call((client) => client.zrevrange(ALL, 0, count - 1));
    return this.valkey.readAll(
      incidentRecord,
      ids.map((id) => key("incident", id)),
    );
  }

  async close(id: string): Promise<void> {
    await this.valkey.call((client) =>
      client
        .multi()
        .srem(OPEN, id)
        .pexpire(key("incident", id), RETENTION)
        .zremrangebyscore(ALL, 0, Date.now() - RETENTION)
        .exec(),
    );
  }
}
