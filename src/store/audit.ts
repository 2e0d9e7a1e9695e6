import { type Deed, deedRecord } from "../domain/audit-entry.ts";
import { pause } from "../system/time.ts";
import { key, type Valkey } from "./valkey.ts";

const AUDIT = key("audit");
const MOST_DEEDS = 20_000;
const PAGE = 1000;

export class Audit {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  async add(deed: Deed): Promise<void> {
    await this.valkey.call((client) =>
      client.multi().rpush(AUDIT, JSON.stringify(deed)).ltrim(AUDIT, -MOST_DEEDS, -1).exec(),
    );
  }

  /** Newest first. It is read at once, since a full list shifts with each entry, and parsed with pauses for other commands. */
  async all(): Promise<Deed[]> {
    const stored = await this.valkey.call((client) => client.lrange(AUDIT, 0, -1));
    const deeds: Deed[] = [];
    for (const json of stored.toReversed()) {
      if (deeds.push(deedRecord.parse(JSON.parse(json))) % PAGE === 0) await pause(0);
    }
    return deeds;
  }
}
