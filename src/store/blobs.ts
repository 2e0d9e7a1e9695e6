import { key, type Valkey } from "./valkey.ts";

/** Bytes that are kept for a while, such as logs. */
export class Blobs {
  private readonly valkey: Valkey;
  private readonly name: string;
  private readonly lifetime: number;

  constructor(valkey: Valkey, name: string, lifetime: number) {
    this.valkey = valkey;
    this.name = name;
    this.lifetime = lifetime;
  }

  async get(id: string): Promise<Buffer | undefined> {
    return (await this.valkey.call((client) => client.getBuffer(key(this.name, id)))) ?? undefined;
  }

  async set(id: string, bytes: Buffer): Promise<void> {
    await this.valkey.call((client) => client.set(key(this.name, id), bytes, "PX", this.lifetime));
  }
}
