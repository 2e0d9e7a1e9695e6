import { StandbyAlerts } from "../chat/standby-alerts.ts";
import { loadEnvironment } from "../config/environment.ts";
import { loadSettings } from "../config/settings.ts";
import { GroupDirectory } from "../controllers/group-directory.ts";
import { every, stopping, together } from "../controllers/loops.ts";
import { GpuMetrics } from "../integrations/prometheus.ts";
import { Clusters } from "../kubernetes/clusters.ts";
import { PodLoad } from "../kubernetes/pod-load.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { DataFolder } from "../store/data-folder.ts";
import { Store } from "../store/store.ts";
import { unlessStoreAway } from "../store/valkey.ts";
import { createLogger } from "../system/log.ts";
import { until, within } from "../system/time.ts";
import { present } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";
import { openChat } from "./chat.ts";
import { startGateway } from "./gateway.ts";
import { interrupted } from "./process.ts";
import { embed } from "./valkey.ts";
import { startWorker } from "./worker.ts";

export interface StartOptions {
  readonly config: string;
  readonly role: "all" | "gateway" | "worker";
}

/**
 * Runs the bot until it is interrupted. Only bad settings, a bad token or a public staff channel on Slack stop it,
 * not an outage of Valkey or the cluster.
 */
export async function start({ config, role }: StartOptions): Promise<void> {
  const file = loadSettings(config);
  const environment = loadEnvironment();
  const chat = await openChat(file, environment);
  if (!environment.REDIS_URL && role !== "all") throw new UserError(say("store.rolesNeedUrl", { role }));
  const log = createLogger(environment.LOG_LEVEL);
  const keys = present(environment.GPUBOT_SECRET_KEY, chat.token);
  const end = Promise.withResolvers<void>();
  void interrupted().then(end.resolve);

  if (chat.vet) {
    const vetting = chat.vet().catch((err: unknown) => {
      if (err instanceof UserError) throw err;
      log.warn({ err }, "cannot check the staff channel");
    });
    await within(10 * SECOND, vetting);
  }

  await using cleanup = new AsyncDisposableStack();
  const openEmbedded = async (): Promise<Store> => {
    const folder = cleanup.use(new DataFolder(file.dataDir));
    const valkey = cleanup.use(await embed(folder));
    valkey.keep(log);
    return Store.open(folder.address, file.retention, log, { embedded: valkey, keys });
  };
  const store = await (environment.REDIS_URL
    ? Store.open(environment.REDIS_URL, file.retention, log, { keys })
    : openEmbedded());
  cleanup.defer(() => store.close());
  const clusters = new Clusters(environment.KUBECONFIG, log);
  cleanup.defer(() => clusters.stop());
  const directory = new GroupDirectory(file, { store, clusters });
  const { settings } = directory;
  await directory.refresh().catch(unlessStoreAway);
  // The bot waits a moment for the cluster to load, so that its first answers are complete, but starts either way.
  const known = (): boolean => clusters.all.every(({ cluster }) => cluster.link !== "loading");
  await until("the cluster", known, { timeout: 3000 }).catch(() => undefined);

  const { timing, prometheus } = settings;
  const services = { store, clusters, metrics: new GpuMetrics(), load: new PodLoad(), settings, log };
  cleanup.defer(stopping(every("reading the groups", 1000, () => directory.refresh(), services)));
  if (prometheus) {
    const read = async (): Promise<void> => {
      if ((await services.metrics.refresh(prometheus, timing.idleAfter)) === undefined)
        log.warn("Prometheus does not answer");
    };
    cleanup.defer(stopping(every("reading Prometheus", timing.metrics, read, services)));
  }
  const address = environment.GPUBOT_LISTEN ?? settings.listen;
  const monitor = address && cleanup.adopt(new (await import("./monitor.ts")).Monitor(services), (one) => one.stop());

  const platform = chat.platform(store, end.reject);
  const standby = new StandbyAlerts(platform, services);
  const app = { ...services, directory, alerts: standby, server: chat.server };
  if (settings.api && role !== "worker") {
    const { serveApi } = await import("../http/server.ts");
    cleanup.defer(await serveApi(settings.api, app, (handled) => monitor?.count(handled)));
  }
  const stops = [
    ...(role === "gateway" ? [] : [startWorker(platform, services)]),
    ...(role === "worker" ? [] : [startGateway({ chat, standby, monitor, onFatal: end.reject }, app)]),
  ];
  cleanup.defer(together(...stops));
  if (address) await monitor?.listen(address);
  await end.promise;
  log.info("stopping");
}
