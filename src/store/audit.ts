import { type AuditEntry, auditEntry } from "../domain/audit-entry.ts";
import { pause } from "../system/time.ts";
import { key, type Valkey } from "./valkey.ts";

const AUDIT = key("audit");
const MAX_DEEDS = 20_000;
const PAGE = 1000;

export class Audit {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  async add(entry: AuditEntry): Promise<void> {
    await this.valkey.call((client) =>
      client.multi().rpush(AUDIT, JSON.stringify(entry)).ltrim(AUDIT, -MAX_DEEDS, -1).exec(),
    );
  }

  /**
   * Returns the entries, newest first. The list is read in one command, since a full list shifts with each new entry,
   * and is parsed with pauses so that other commands can run.
   */
  async all(): Promise<AuditEntry[]> {
    const stored = await this.valkey.call((client) => client.lrange(AUDIT, 0, -1));
    const entries: AuditEntry[] = [];
    for (const json of stored.toReversed()) {
      if (entries.push(auditEntry.parse(JSON.parse(json))) % PAGE === 0) await pause(0);
    }
    return entries;
  }
}
