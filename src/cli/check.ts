import { existsSync } from "node:fs";
import { findProgram } from "#bin/programs.js";
import { loadEnvironment, rawEnvironment } from "../config/environment.ts";
import { loadSettings, type Settings } from "../config/settings.ts";
import { allGroups } from "../controllers/group-directory.ts";
import { type CheckResult, failure, ok, warning } from "../domain/checks.ts";
import type { Group } from "../domain/group.ts";
import { GpuMetrics } from "../integrations/prometheus.ts";
import { checkAccount } from "../kubernetes/check.ts";
import { checkVolumes } from "../kubernetes/check-volumes.ts";
import { Credentials } from "../kubernetes/credentials.ts";
import { joined, say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { checkEmbedded, checkStore } from "../store/check.ts";
import { isFull } from "../store/disk.ts";
import { storedGroups } from "../store/store.ts";
import { groupBy } from "../util/collections.ts";
import { openChat } from "./chat.ts";
import { checkApi } from "./check-api.ts";
import { print } from "./process.ts";
import { withValkey } from "./valkey.ts";

const MARKS = { ok: "✓", warning: "!", failure: "✗" };

/** Tries the settings and every connection without starting the bot. Returns the exit code. */
export async function check(file: string): Promise<number> {
  const fromFile = loadSettings(file);
  const settings = { ...fromFile, groups: await groupsOf(fromFile) };
  const results = [ok(say("check.settings", { file, groups: fromFile.groups.length })), ...checkSettings(settings)];

  // One fault must not hide the next, so each part is tried on its own.
  const accounts = new Map<string | undefined, readonly Group[]>(groupBy(settings.groups, (group) => group.kubeconfig));
  if (!accounts.has(undefined) && (accounts.size === 0 || settings.setup.wanted)) accounts.set(undefined, []);
  const parts = [
    async () => checkChatAndStore(settings),
    ...[...accounts].map(([kubeconfig, groups]) => async () => {
      const credentials = kubeconfig
        ? Credentials.fromFile(kubeconfig)
        : Credentials.fromEnvironment(rawEnvironment()["KUBECONFIG"]);
      // A failing credential plugin is reported here, with its own message.
      await credentials.requestOptions();
      const setup = !kubeconfig && settings.setup.wanted;
      return (
        await Promise.all([
          checkAccount(credentials, groups, { setup, servesApi: Boolean(settings.api) }),
          checkVolumes(credentials, groups),
        ])
      ).flat();
    }),
    () => checkPrometheus(settings),
    async () => checkApi(settings, rawEnvironment()["GPUBOT_LISTEN"], Date.now()),
  ];
  results.push(...(await Promise.all(parts.map((part) => part().catch(asFailures)))).flat());

  const failures = results.filter(({ verdict }) => verdict === "failure").length;
  print(
    ...results.map(({ verdict, text }) => joined(" ", MARKS[verdict], text)),
    "",
    say("check.verdict", { failures }),
  );
  return failures > 0 ? 1 : 0;
}

/** Includes the groups that were made from chat. A store that cannot be read is reported separately. */
async function groupsOf(settings: Settings): Promise<readonly Group[]> {
  try {
    const { REDIS_URL } = loadEnvironment();
    if (!REDIS_URL && !(existsSync(settings.dataDir) && findProgram("valkey"))) return settings.groups;
    return allGroups(settings, await withValkey(REDIS_URL, settings.dataDir, (valkey) => storedGroups(valkey).all()));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return settings.groups;
  }
}

function checkSettings({ groups, registries, heartbeat }: Settings): CheckResult[] {
  return [
    groups.length === 0 && say("refusal.noGroupsYet"),
    registries.length === 0 && groups.some(({ rules }) => rules.largestImage < Infinity) && say("check.noRegistries"),
    !heartbeat && process.env["KUBERNETES_SERVICE_HOST"] && say("check.inCluster"),
  ].flatMap((text) => (text ? warning(text) : []));
}

async function checkChatAndStore(settings: Settings): Promise<CheckResult[]> {
  const environment = loadEnvironment();
  const { REDIS_URL } = environment;
  const chat = await openChat(settings, environment).then((service) => service.check(), asFailures);
  const store = REDIS_URL ? checkStore(REDIS_URL) : checkDataFolder(settings);
  return [...chat, ...(await store.catch(asFailures))];
}

async function checkDataFolder({ dataDir }: Settings): Promise<CheckResult[]> {
  if (!findProgram("valkey")) return [warning(say("check.embeddedMissing"))];
  // A running bot holds the folder while it waits for room, which is then the fault to name.
  if (existsSync(dataDir) && isFull(dataDir)) return [failure(say("store.diskFull", { folder: dataDir }))];
  return withValkey(undefined, dataDir, (valkey) => checkEmbedded(valkey, dataDir));
}

async function checkPrometheus({ prometheus, timing }: Settings): Promise<CheckResult[]> {
  if (!prometheus) return [];
  const series = await new GpuMetrics().refresh(prometheus, timing.idleAfter);
  const { host } = new URL(prometheus);
  if (series === undefined) return [warning(say("check.noPrometheus", { host }))];
  return [series > 0 ? ok(say("check.prometheus", { host })) : warning(say("check.noDcgm", { host }))];
}

function asFailures(error: unknown): CheckResult[] {
  if (!(error instanceof UserError)) throw error;
  return error.reasons.map(failure);
}
