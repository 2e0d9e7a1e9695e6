import type { z } from "zod";
import { key, type Valkey } from "./valkey.ts";

/** A small table whose records are read all at once and never expire. */
export class RecordTable<T extends { readonly id: string }> {
  private readonly valkey: Valkey;
  private readonly key: string;
  private readonly schema: z.ZodType<T>;

  constructor(valkey: Valkey, name: string, schema: z.ZodType<T>) {
    this.valkey = valkey;
    this.key = key(name);
    this.schema = schema;
  }

  async all(): Promise<T[]> {
    const stored = await this.valkey.call((client) => client.hvals(this.key));
    return stored.map((json) => this.schema.parse(JSON.parse(json)));
  }

  async save(record: T): Promise<void> {
    await this.valkey.call((client) => client.hset(this.key, record.id, JSON.stringify(record)));
  }

  async forget(id: string): Promise<void> {
    await this.valkey.call((client) => client.hdel(this.key, id));
  }
}
