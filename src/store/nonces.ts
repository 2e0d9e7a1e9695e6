import { MINUTE } from "../util/duration.ts";
import { key, type Valkey } from "./valkey.ts";

const LIFETIME = 10 * MINUTE;

const keyOf = (nonce: string): string => key("turns", "nonce", nonce);

/** Remembers which message each recent post made, for a chat service that does not. */
export class Nonces {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  async get(nonce: string): Promise<string | undefined> {
    return (await this.valkey.call((client) => client.get(keyOf(nonce)))) ?? undefined;
  }

  /** Returns the id of the first message that claimed the nonce. */
  async claim(nonce: string, id: string): Promise<string> {
    // Redis 6.2 refuses NX together with GET.
    const isFirst = await this.valkey.call((client) => client.set(keyOf(nonce), id, "PX", LIFETIME, "NX"));
    return isFirst ? id : ((await this.get(nonce)) ?? id);
  }
}
