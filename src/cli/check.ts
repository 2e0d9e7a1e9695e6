import { findProgram } from "#bin/programs.js";
import { loadEnvironment, rawEnvironment } from "../config/environment.ts";
import { loadSettings, type Settings } from "../config/settings.ts";
import { checkDiscord } from "../discord/check.ts";
import { checkAccount } from "../kubernetes/check.ts";
import { accountsFor } from "../kubernetes/clusters.ts";
import { code, joined, say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { groupBy, unique } from "../model/collections.ts";
import { GpuMetrics } from "../outside/prometheus.ts";
import { checkStore } from "../store/check.ts";
import { type CheckResult, failure, ok, warning } from "../support/checks.ts";
import { print } from "./process.ts";

const MARKS = { ok: "✓", warning: "!", failure: "✗" };

/** Tries the settings and every connection without starting the bot. Returns the exit code. */
export async function check(file: string): Promise<number> {
  const settings = loadSettings(file);
  const results = [ok(say("check.settings", { file, groups: settings.groups.length }))];
  if (settings.untranslated.length > 0)
    results.push(warning(say("check.untranslated", { languages: unique(settings.untranslated).map(code) })));

  if (settings.registries.length === 0 && settings.groups.some(({ rules }) => rules.largestImage < Infinity))
    results.push(warning(say("check.noRegistries")));

  // One fault must not hide the next, so each part is tried on its own.
  const accounts = [...groupBy(settings.groups, (group) => group.kubeconfig).values()].map(
    (groups) => async () =>
      (await Promise.all(accountsFor(groups, rawEnvironment()["KUBECONFIG"]).map(checkAccount))).flat(),
  );
  const parts = [() => checkDiscordAndStore(settings), ...accounts, () => checkPrometheus(settings)];
  results.push(...(await Promise.all(parts.map((part) => part().catch(asFailures)))).flat());

  const failures = results.filter(({ verdict }) => verdict === "failure").length;
  print(
    ...results.map(({ verdict, text }) => joined(" ", MARKS[verdict], text)),
    "",
    say("check.verdict", { failures }),
  );
  return failures > 0 ? 1 : 0;
}

async function checkDiscordAndStore(settings: Settings): Promise<CheckResult[]> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, REDIS_URL } = loadEnvironment();
  const discord = token ? await checkDiscord({ token, apiUrl }, settings) : [failure(say("environment.token"))];
  if (REDIS_URL) return [...discord, ...(await checkStore(REDIS_URL))];
  return [
    ...discord,
    findProgram("valkey")
      ? ok(say("check.embedded", { folder: settings.dataDir }))
      : warning(say("check.embeddedMissing")),
  ];
}

async function checkPrometheus({ prometheus, timing }: Settings): Promise<CheckResult[]> {
  if (!prometheus) return [];
  const series = await new GpuMetrics().refresh(prometheus, timing.idleAfter);
  const { host } = new URL(prometheus);
  if (series === undefined) return [warning(say("check.noPrometheus", { host }))];
  return [series > 0 ? ok(say("check.prometheus", { host })) : warning(say("check.noDcgm", { host }))];
}

function asFailures(error: unknown): CheckResult[] {
  if (!(error instanceof Refusal)) throw error;
  return error.reasons.map(failure);
}
