import { hash, randomBytes, randomInt } from "node:crypto";
import type { TokenList } from "../answers/tokens.ts";
import type { Services } from "../controllers/services.ts";
import type { Actor } from "../domain/actor.ts";
import { type Login, shortIdOf, type Token, TOKEN_LIMITS, TOKEN_PREFIX } from "../domain/token.ts";
import { duration, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { ownGroup } from "./access.ts";

/** A code has no vowels and no digits, so that it spells no word and is easy to read out. */
const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

const newText = (): string => TOKEN_PREFIX + randomBytes(32).toString("hex");

/** A token is random and long, so a quick hash protects it as well as a slow one would. */
export const tokenIdOf = (text: string): string => hash("sha256", text);

interface TokenOptions {
  readonly code?: string;
  readonly list?: boolean;
}

/** Makes a token, unless an option asks to confirm a login or only to list them. */
export async function manageTokens(actor: Actor, { code, list }: TokenOptions, services: Services): Promise<TokenList> {
  const before = await listTokens(actor, services);
  if (list && !code) return before;
  // A stolen token could otherwise outlive its own revocation.
  if (actor.hasToken) throw new UserError(say("tokens.onlyInChat"));
  if (before.tokens.length >= TOKEN_LIMITS.count)
    throw new UserError(say("tokens.tooMany", { max: TOKEN_LIMITS.count }));
  const { name: group, channel } = ownGroup(actor, services).group;
  const now = Date.now();
  const owned = {
    format: 1,
    user: actor.user,
    group,
    channel,
    createdAt: now,
    expiresAt: now + TOKEN_LIMITS.lifetime,
  } as const;
  const { tokens } = services.store;
  if (code === undefined) {
    const text = newText();
    const token = { ...owned, id: tokenIdOf(text) };
    await tokens.save(token);
    return { ...before, tokens: [token, ...before.tokens], made: { token, text } };
  }
  const letters = code.toUpperCase().replaceAll(/[^A-Z]/g, "");
  const login = await tokens.login(letters);
  const token = login && { ...owned, id: login.token, device: login.device };
  if (!token || !(await tokens.confirmLogin(letters, token)))
    throw new UserError(say("tokens.badCode", { time: duration(TOKEN_LIMITS.login) }));
  return { ...before, tokens: [token, ...before.tokens], confirmed: { token, login } };
}

export async function revokeToken(actor: Actor, { id }: { id: string }, services: Services): Promise<TokenList> {
  const { tokens, url } = await listTokens(actor, services);
  const revoked = tokens.find((token) => shortIdOf(token) === id);
  if (!revoked) throw new UserError(say("tokens.gone"));
  await services.store.tokens.forget((token) => token.id === revoked.id);
  return { url, revoked, tokens: tokens.filter((token) => token !== revoked) };
}

async function listTokens(actor: Actor, services: Services): Promise<TokenList> {
  const { api } = services.settings;
  if (!api) throw new UserError(say("tokens.noApi"));
  if (!actor.group) throw new UserError(say("tokens.inGroup"));
  const { name, channel } = actor.group;
  const isOwn = (token: Token): boolean =>
    token.user === actor.user && token.group === name && token.channel === channel && token.expiresAt > Date.now();
  const own = (await services.store.tokens.all()).filter(isOwn);
  return { url: api.url, tokens: own.toSorted((a, b) => b.createdAt - a.createdAt) };
}

/** The terminal gets its token at once, so that the text is never stored. It works once the code is confirmed. */
export async function beginLogin(
  from: Pick<Login, "device" | "address">,
  { store }: Services,
): Promise<{ token: string; code: string }> {
  const token = newText();
  for (;;) {
    const code = Array.from({ length: 8 }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join("");
    if (await store.tokens.beginLogin(code, { format: 1, token: tokenIdOf(token), ...from }))
      return { token, code: `${code.slice(0, 4)}-${code.slice(4)}` };
  }
}
