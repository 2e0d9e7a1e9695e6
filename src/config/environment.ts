import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { z } from "zod";
import { joined, say, type Text } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { decodeText } from "../util/text-file.ts";
import { type Address, address, hasEscapedLogin } from "./schema.ts";

const variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .pipe(z.string().regex(/^[!-~]+$/))
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/(\/v10)?\/?$/, ""))
    .default("https://discord.com/api"),
  // These are checked only where Slack is chosen, since another program on the machine may have set them.
  SLACK_BOT_TOKEN: z.string().optional(),
  SLACK_APP_TOKEN: z.string().optional(),
  SLACK_API_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => url.replace(/\/$/, ""))
    .default("https://slack.com/api"),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, hostname: /./ })
    .refine(hasEscapedLogin)
    .optional(),
  KUBECONFIG: z.string().optional(),
  GPUBOT_LISTEN: address.optional(),
  GPUBOT_SECRET_KEY: z.string().min(32).optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["debug", "info", "warn", "error"]))
    .default("info"),
});
export type Environment = z.infer<typeof variables>;

const FIXES: Readonly<Record<string, Text>> = {
  DISCORD_TOKEN: say("environment.token"),
  DISCORD_API_URL: say("environment.discordUrl"),
  SLACK_API_URL: say("slack.apiUrl"),
  REDIS_URL: say("environment.redisUrl"),
  GPUBOT_LISTEN: joined(": ", "GPUBOT_LISTEN", say("settings.address")),
  GPUBOT_SECRET_KEY: say("secret.badKey"),
  LOG_LEVEL: say("environment.logLevel"),
};

const fixFor = ({ path: [name], code, message }: z.core.$ZodIssue): Text =>
  name === "REDIS_URL" && code === "custom"
    ? joined(": ", name, say("settings.escapes"))
    : (FIXES[String(name)] ?? message);

/** Merges the process's variables over those of `.env` in the working folder. An empty variable counts as unset. */
export function rawEnvironment(): Record<string, string> {
  const fromFile = existsSync(".env") ? parseEnv(decodeText(readFileSync(".env"))) : {};
  const entries = [...Object.entries(fromFile), ...Object.entries(process.env)];
  return Object.fromEntries(entries.flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : [])));
}

/** An error never repeats the value, which may hold a secret. */
export function loadEnvironment(): Environment {
  const parsed = variables.safeParse(rawEnvironment());
  if (!parsed.success) throw new UserError(...new Set(parsed.error.issues.map(fixFor)));
  return parsed.data;
}

/** Reads an address from the process's own variables, and not from `.env`. */
export function addressIn(variable: string): Address | undefined {
  const told = process.env[variable];
  if (!told) return undefined;
  const { data } = address.safeParse(told);
  if (!data) throw new UserError(joined(": ", variable, say("settings.address")));
  return data;
}
