import { type Deed, deedRecord } from "../model/deed.ts";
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

  /** Newest first. It is read in pages, so that other commands are answered meanwhile. */
  async all(): Promise<Deed[]> {
    const deeds: Deed[] = [];
    for (;;) {
      const page = await this.valkey.call((client) => client.lrange(AUDIT, deeds.length, deeds.length + PAGE - 1));
      if (page.length === 0) return deeds.toReversed();
      deeds.push(...page.map((json) => deedRecord.parse(JSON.parse(json))));
    }
  }
}
