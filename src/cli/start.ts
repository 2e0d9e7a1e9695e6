import { ensurePrograms, findProgram } from "#bin/programs.js";
import { handlers } from "../../commands/index.ts";
import { beat } from "../chat/heartbeat.ts";
import { Router } from "../chat/router.ts";
import { StandbyAlerts } from "../chat/standby.ts";
import { loadEnvironment } from "../config/environment.ts";
import { loadSettings, type Settings } from "../config/settings.ts";
import { Channels } from "../discord/channels.ts";
import { commandJson } from "../discord/command-json.ts";
import { Gateway, STAFF_COMMAND } from "../discord/gateway.ts";
import { accountsFor, Clusters } from "../kubernetes/clusters.ts";
import { PodLoad } from "../kubernetes/pod-load.ts";
import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { GpuMetrics } from "../outside/prometheus.ts";
import { type EmbeddedValkey, startEmbeddedValkey } from "../store/embedded.ts";
import { Store } from "../store/store.ts";
import { createLogger, type Logger } from "../support/log.ts";
import { Loop, until } from "../support/time.ts";
import { interrupted } from "./process.ts";
import { reporter, startWorker, type Stop, stopAll } from "./worker.ts";

export interface StartOptions {
  readonly config: string;
  readonly role: "all" | "gateway" | "worker";
}

/** Runs the bot until it is interrupted. Only bad settings or a bad token stop it; Valkey or the cluster being away do not. */
export async function start({ config, role }: StartOptions): Promise<void> {
  const settings = loadSettings(config);
  const environment = loadEnvironment();
  if (!environment.DISCORD_TOKEN) throw new Refusal(say("environment.token"));
  const accounts = accountsFor(settings.groups, environment.KUBECONFIG);
  if (!environment.REDIS_URL && role !== "all") throw new Refusal(say("store.rolesNeedUrl", { role }));
  const log = createLogger(environment.LOG_LEVEL);
  const end = Promise.withResolvers<void>();
  void interrupted().then(end.resolve);

  await using cleanup = new AsyncDisposableStack();
  const valkey = environment.REDIS_URL
    ? { address: environment.REDIS_URL, stop: async () => undefined }
    : await embed(settings, log);
  cleanup.defer(() => valkey.stop());
  const store = await Store.open(valkey.address, log);
  cleanup.defer(() => store.close());
  const clusters = new Clusters(accounts, log);
  cleanup.defer(() => clusters.stop());
  // A moment to learn the cluster, so that the first answers are whole. The bot starts without it too.
  const known = (): boolean => clusters.all.every(({ cluster }) => cluster.link !== "loading");
  await until("the cluster", known, { timeout: 3000 }).catch(() => undefined);

  const { timing, timezone, prometheus } = settings;
  const context = { store, clusters, metrics: new GpuMetrics(), load: new PodLoad(), timing, timezone, log };
  if (prometheus) {
    const read = async (): Promise<void> => {
      if ((await context.metrics.refresh(prometheus, timing.idleAfter)) === undefined)
        log.warn("Prometheus does not answer");
    };
    cleanup.adopt(new Loop(timing.metrics, read, reporter(context, "reading Prometheus")), (loop) => loop.stop());
  }
  const access = { token: environment.DISCORD_TOKEN, apiUrl: environment.DISCORD_API_URL };
  const channels = new Channels(access, () => end.reject(new Refusal(say("discord.badToken"))));
  const stops: Stop[] = [];
  cleanup.defer(() => stopAll(stops));
  if (role !== "gateway") stops.push(startWorker(channels, settings, context));
  if (role !== "worker") {
    const commands = [
      commandJson("gpu", handlers.commands, say("command.gpu"), settings.language),
      commandJson(STAFF_COMMAND, handlers.staffCommands, say("command.admin"), settings.language),
    ];
    const router = new Router(handlers, settings, context);
    const gateway = new Gateway({ access, guild: settings.guild, commands, router, log, onFatal: end.reject });
    const standby = new StandbyAlerts(channels, settings, context);
    const loop = new Loop(500, () => standby.step(), reporter(context, "standby alerts"));
    const meter = new Loop(
      timing.metrics,
      () => context.load.refresh(clusters),
      reporter(context, "reading the metrics API"),
    );
    stops.push(
      () => meter.stop(),
      () => gateway.stop(),
      () => loop.stop(),
    );
    const { heartbeat } = settings;
    if (heartbeat) {
      const pulse = new Loop(
        timing.heartbeat,
        () => beat(heartbeat, gateway.isConnected, context),
        reporter(context, "the heartbeat"),
      );
      void until("the first beat", async () => gateway.isConnected && store.hasLeader()).then(
        () => pulse.nudge(),
        () => undefined,
      );
      stops.push(() => pulse.stop());
    }
  }
  await end.promise;
  log.info("stopping");
}

async function embed({ dataDir }: Settings, log: Logger): Promise<EmbeddedValkey> {
  ensurePrograms(["valkey"]);
  const program = findProgram("valkey");
  if (!program) throw new Refusal(say("store.noProgram"));
  return startEmbeddedValkey(program, dataDir, log);
}
