import { z } from "zod";
import { DAY } from "../util/duration.ts";
import { type Records, records } from "./records.ts";
import { unlessStoreAway, type Valkey } from "./valkey.ts";

const usernameRecord = z.object({ format: z.literal(1), username: z.string() });

/** Caches each member's last username. Messages can do without names, so neither method fails while Valkey is down. */
export class Usernames {
  private readonly records: Records<z.infer<typeof usernameRecord>>;

  constructor(valkey: Valkey) {
    this.records = records(valkey, "username", usernameRecord, 400 * DAY);
  }

  async get(id: string): Promise<string | undefined> {
    return (await this.records.get(id).catch(unlessStoreAway))?.username;
  }

  async set(id: string, username: string): Promise<void> {
    await this.records.set(id, { format: 1, username }).catch(unlessStoreAway);
  }
}
