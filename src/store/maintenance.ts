import { type Maintenance, maintenanceRecord } from "../waitlist/closures.ts";
import { key, type Valkey } from "./valkey.ts";

const WINDOWS = key("maintenance");

/** A window stays here until every channel has heard that it is over. */
export class Windows {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  /** Soonest first. */
  async all(): Promise<Maintenance[]> {
    const stored = await this.valkey.call((client) => client.hvals(WINDOWS));
    return stored.map((json) => maintenanceRecord.parse(JSON.parse(json))).toSorted((a, b) => a.start - b.start);
  }

  async save(window: Maintenance): Promise<void> {
    await this.valkey.call((client) => client.hset(WINDOWS, window.id, JSON.stringify(window)));
  }

  async forget(id: string): Promise<void> {
    await this.valkey.call((client) => client.hdel(WINDOWS, id));
  }
}
