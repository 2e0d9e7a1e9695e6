import { hostname } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import * as z from "zod/mini";
import { duration, say } from "../locales/phrase.ts";
import { SECOND } from "../util/duration.ts";
import { type Account, forgetAccount, saveAccount, savedAccount } from "./account.ts";
import { Connection } from "./connection.ts";
import { Failure, mayPass, Refusal, UsageError } from "./failure.ts";
import { styled } from "./output.ts";
import type { Action } from "./subcommand.ts";
import { tell } from "./words.ts";

const begun = z.object({ token: z.string(), code: z.string(), expiresInSeconds: z.number() });
const owner = z.object({ user: z.string(), username: z.optional(z.string()), group: z.string() });

const isRefused = (error: unknown, code: string): boolean => error instanceof Refusal && error.code === code;

/** A login that cannot be read is no reason not to replace or forget it. */
function oldAccount(): Account | undefined {
  try {
    return savedAccount();
  } catch {
    return undefined;
  }
}

/** Returns whether the token is known to work no more. */
async function revoke({ url, token }: Account): Promise<boolean> {
  try {
    await new Connection(url, token).json("DELETE", "/v1/token", z.object({}), {
      signal: AbortSignal.timeout(15 * SECOND),
    });
  } catch (error) {
    if (isRefused(error, "api.badToken")) return true;
    await tell(say("client.login.notRevoked", { url }));
    return false;
  }
  return true;
}

/** The store keeps a pending login, so the bot may restart meanwhile. */
async function confirmation(connection: Connection, deadline: number): Promise<z.infer<typeof owner>> {
  while (Date.now() < deadline) {
    await pause(SECOND);
    try {
      return await connection.json("GET", "/v1/token", owner);
    } catch (error) {
      if (isRefused(error, "api.badToken")) break;
      if (!isRefused(error, "api.pending") && !mayPass(error)) throw error;
    }
  }
  throw new Failure(say("client.login.expired"));
}

async function warnOfEnvironment(): Promise<void> {
  if (process.env.GPUBOT_TOKEN?.trim()) await tell(say("client.login.overridden"));
}

export const login: Action = async ({ positionals: [given] }) => {
  const old = oldAccount();
  const address = given ?? (process.env.GPUBOT_URL?.trim() || old?.url);
  if (!address)
    throw new UsageError(say("client.missing", { name: "URL", example: "gpu login https://gpu.lab.example" }));
  const bot = new Connection(address);
  const device =
    hostname()
      .replaceAll(/[^\w.-]/g, "")
      .slice(0, 64) || process.platform;
  const { token, code, expiresInSeconds } = await bot.json("POST", "/v1/logins", begun, { body: { device } });
  const time = expiresInSeconds * SECOND;
  await tell(
    say("client.login.confirm", { time: duration(time) }),
    `\n    ${styled(process.stderr, "bold", `/gpu token code:${code}`)}\n`,
  );
  const { user, username = user, group } = await confirmation(new Connection(bot.url, token), Date.now() + time);
  saveAccount({ url: bot.url, token });
  await tell(say("client.login.done", { user: username, group }));
  if (old) await revoke(old);
  await warnOfEnvironment();
  return 0;
};

export const logout: Action = async () => {
  const old = oldAccount();
  const isRevoked = !old || (await revoke(old));
  forgetAccount();
  await tell(old ? say("client.logout.done", { url: old.url }) : say("client.logout.none"));
  await warnOfEnvironment();
  return isRevoked ? 0 : 1;
};
