import { type Login, loginRecord, type Token, TOKEN_LIMITS, tokenRecord } from "../domain/token.ts";
import { key, type Valkey } from "./valkey.ts";

const TOKENS = key("tokens", "all");
const codeKey = (code: string): string => key("tokens", "code", code);
const pendingKey = (id: string): string => key("tokens", "pending", id);

const BEGIN = `
  if not redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2], 'NX') then return 0 end
  redis.call('SET', KEYS[2], '', 'PX', ARGV[2])
  return 1`;

/** Only one person can confirm a code, and its token is never both pending and unknown. */
const CONFIRM = `
  if redis.call('DEL', KEYS[1]) == 0 then return 0 end
  redis.call('HSET', KEYS[3], ARGV[1], ARGV[2])
  redis.call('DEL', KEYS[2])
  return 1`;

/** Holds the API's tokens by their hashes, and the logins that wait for their codes. */
export class Tokens {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  /** The mark is read first, so a login that is confirmed meanwhile is not missed. */
  async find(id: string): Promise<Token | "pending" | undefined> {
    const [isPending, json] = await this.valkey.call((client) =>
      Promise.all([client.exists(pendingKey(id)), client.hget(TOKENS, id)]),
    );
    if (json !== null) return tokenRecord.parse(JSON.parse(json));
    return isPending ? "pending" : undefined;
  }

  async all(): Promise<Token[]> {
    const stored = await this.valkey.call((client) => client.hvals(TOKENS));
    return stored.map((json) => tokenRecord.parse(JSON.parse(json)));
  }

  async save(token: Token): Promise<void> {
    await this.valkey.call((client) => client.hset(TOKENS, token.id, JSON.stringify(token)));
  }

  async forget(isDoomed: (token: Token) => boolean): Promise<void> {
    const ids = (await this.all()).filter(isDoomed).map(({ id }) => id);
    if (ids.length > 0) await this.valkey.call((client) => client.hdel(TOKENS, ...ids));
  }

  /** Returns false if another login has the code. */
  async beginLogin(code: string, login: Login): Promise<boolean> {
    const keys = [codeKey(code), pendingKey(login.token)];
    return (await this.valkey.script(BEGIN, keys, [JSON.stringify(login), TOKEN_LIMITS.login])) === 1;
  }

  login(code: string): Promise<Login | undefined> {
    return this.valkey.read(loginRecord, codeKey(code));
  }

  /** Returns false if the code has expired or been used. */
  async confirmLogin(code: string, token: Token): Promise<boolean> {
    const keys = [codeKey(code), pendingKey(token.id), TOKENS];
    return (await this.valkey.script(CONFIRM, keys, [token.id, JSON.stringify(token)])) === 1;
  }
}
