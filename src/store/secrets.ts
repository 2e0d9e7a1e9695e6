import { randomUUID } from "node:crypto";
import { z } from "zod";
import { lastEventAt } from "../domain/run.ts";
import type { SavedSecret } from "../domain/secret.ts";
import { decrypt, encrypt } from "../system/cipher.ts";
import { DAY } from "../util/duration.ts";
import type { Runs } from "./runs.ts";
import { key, type Valkey } from "./valkey.ts";

const secretRecord = z.object({
  format: z.literal(1),
  user: z.string(),
  name: z.string(),
  version: z.string(),
  savedAt: z.number(),
  encrypted: z.string(),
});
type SecretRecord = z.infer<typeof secretRecord>;

const savedBy = (user: string): string => key("secrets", "of", user);
const givenTo = (run: string): string => key("secrets", "run", run);
const PRIVATE_IMAGES = key("private-images");

/** An ended run's pod, and so its unmasked log, stays for less than this. */
const GIVEN_LIFETIME = 2 * DAY;

const REPLACE_IF_SAME = `
  if redis.call("HGET", KEYS[1], ARGV[1]) == ARGV[2] then redis.call("HSET", KEYS[1], ARGV[1], ARGV[3]) end`;

const parsed = (json: string): SecretRecord => secretRecord.parse(JSON.parse(json));
const contextOf = ({ user, name }: Pick<SecretRecord, "user" | "name">): string => JSON.stringify([user, name]);

/** Keeps people's secrets encrypted, with a copy of those that each run was given. */
export class Secrets {
  private readonly valkey: Valkey;
  private readonly keys: readonly string[];

  /** The first of `keys` encrypts, and any of them decrypts. */
  constructor(valkey: Valkey, keys: readonly string[]) {
    this.valkey = valkey;
    this.keys = keys;
  }

  of(user: string): Promise<SavedSecret[]> {
    return this.read(savedBy(user));
  }

  async save(user: string, name: string, value: string): Promise<void> {
    const json = this.record({ user, name, version: randomUUID(), savedAt: Date.now() }, value);
    await this.valkey.call((client) => client.hset(savedBy(user), name, json));
  }

  /** Returns whether there was such a secret. */
  async remove(user: string, name: string): Promise<boolean> {
    return (await this.valkey.call((client) => client.hdel(savedBy(user), name))) > 0;
  }

  /** Keeps a copy for the run, so that these values stay masked after their owner replaces them. */
  async give(run: string, secrets: readonly Required<SavedSecret>[]): Promise<void> {
    const fields = secrets.flatMap(({ value, ...secret }) => [secret.version, this.record(secret, value)]);
    if (fields.length > 0) await this.valkey.call((client) => client.hset(givenTo(run), fields));
  }

  /** Returns what all the run's attempts were given. */
  given(run: string): Promise<SavedSecret[]> {
    return this.read(givenTo(run));
  }

  async addPrivateImages(repositories: readonly string[]): Promise<void> {
    if (repositories.length > 0) await this.valkey.call((client) => client.sadd(PRIVATE_IMAGES, ...repositories));
  }

  /** Returns the image repositories that were ever pulled with a personal password. */
  privateImages(): Promise<string[]> {
    return this.valkey.call((client) => client.smembers(PRIVATE_IMAGES));
  }

  /** Forgets the copies that no run needs any more. */
  async prune(runs: Runs): Promise<void> {
    for (const name of await this.valkey.keys(givenTo("*"))) {
      const run = await runs.get(name.slice(givenTo("").length));
      if (!run || (run.cleared && Date.now() - lastEventAt(run) > GIVEN_LIFETIME))
        await this.valkey.call((client) => client.del(name));
    }
  }

  /** Moves whatever a later key decrypts to the first key, so that the later one may then change. */
  async reencrypt(): Promise<void> {
    const [, ...later] = this.keys;
    for (const name of later.length > 0 ? await this.valkey.keys(key("secrets", "*")) : []) {
      for (const [field, json] of Object.entries(await this.valkey.call((client) => client.hgetall(name)))) {
        const { value, ...secret } = opened(parsed(json), later);
        if (value) await this.valkey.script(REPLACE_IF_SAME, [name], [field, json, this.record(secret, value)]);
      }
    }
  }

  private async read(name: string): Promise<SavedSecret[]> {
    const stored = await this.valkey.call((client) => client.hvals(name));
    return stored.map((json) => opened(parsed(json), this.keys)).toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  }

  private record(secret: Omit<SavedSecret, "value">, value: string): string {
    const [first] = this.keys;
    if (!first) throw new Error("the store was opened without a key for secrets");
    return JSON.stringify({ format: 1, ...secret, encrypted: encrypt(value, first, contextOf(secret)) });
  }
}

function opened({ user, name, version, savedAt, encrypted }: SecretRecord, keys: readonly string[]): SavedSecret {
  const value = keys.map((one) => decrypt(encrypted, one, contextOf({ user, name }))).find(Boolean);
  return { user, name, version, savedAt, value };
}
