import { once } from "node:events";
import { createServer } from "node:http";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "@prometheus-io/client";
import type { Handled } from "../../commands/execute.ts";
import type { Address } from "../config/schema.ts";
import type { Services } from "../controllers/services.ts";
import { hasEnded } from "../domain/run.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { gpusOf, isPlaced } from "../snapshot/pods.ts";
import { unlessStoreAway } from "../store/valkey.ts";
import { messageOf } from "../system/log.ts";
import { groupBy, sum } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";

type Reading = readonly [labels: Record<string, string>, value: number];

/**
 * Serves `/healthz`, `/readyz` and `/metrics`. Readiness ignores the cluster, since the bot is needed most when that is
 * down.
 */
export class Monitor {
  /** Whether the gateway is connected. This is undefined in a worker. */
  chat: (() => boolean) | undefined;
  private readonly services: Services;
  private readonly registry = new Registry();
  private readonly answers: Histogram<"command" | "outcome">;
  private readonly server = createServer((request, response) => {
    this.answer(request.url?.split("?")[0]).then(
      ([status, body, type = "text/plain"]) => response.writeHead(status, { "Content-Type": type }).end(body),
      () => response.writeHead(500).end(),
    );
  });

  constructor(services: Services) {
    this.services = services;
    const { store, clusters } = services;
    collectDefaultMetrics({ register: this.registry });
    this.answers = new Histogram({
      name: "gpubot_answer_seconds",
      help: "Time from a command or button to its answer",
      labelNames: ["command", "outcome"],
      buckets: [0.01, 0.05, 0.25, 1, 3, 15],
      registers: [this.registry],
    });
    this.gauge("connected", "Whether this process reaches each of its peers", ["to"], async () => {
      const cluster = clusters.all.every((account) => account.cluster.link === "current");
      return Object.entries({ ...(await this.readiness()), cluster }).map(([to, up]) => [{ to }, Number(up)]);
    });
    this.gauge("runs", "Runs that have not ended", ["group", "phase"], async () => {
      const live = (await store.runs.open()).filter((run) => !hasEnded(run));
      const alike = groupBy(live, ({ group, attempt }) => `${attempt.phase} ${group}`).values();
      return [...alike].map((runs) => [{ group: runs[0].group, phase: runs[0].attempt.phase }, runs.length]);
    });
    this.gauge("gpus_held", "GPUs that each group's pods hold", ["group"], async () =>
      clusters.all.flatMap(({ cluster, groups }) => {
        const pods = cluster.snapshot().of("Pod");
        const held = (namespace: string): number => sum(pods.in(namespace).filter(isPlaced), gpusOf);
        return groups.map(({ name, namespace }): Reading => [{ group: name }, held(namespace)]);
      }),
    );
    this.gauge("incidents", "Incidents that go on", [], async () => [
      [{}, (await store.incidents.open()).filter(({ endedAt }) => endedAt === undefined).length],
    ]);
    this.gauge("has_leader", "Whether some worker moves the line", [], async () => [
      [{}, Number(await store.hasLeader())],
    ]);
  }

  count({ name, outcome, took }: Handled): void {
    this.answers.observe({ command: name, outcome }, took / SECOND);
  }

  async listen({ host, port }: Address): Promise<void> {
    await once(this.server.listen(port, host), "listening").catch((error: unknown) => {
      throw new UserError(say("monitor.cannotListen", { address: `${host}:${port}`, detail: messageOf(error) }));
    });
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private async readiness(): Promise<Record<string, boolean>> {
    const valkey = (await this.services.store.hasLeader().catch(unlessStoreAway)) !== undefined;
    return { valkey, ...(this.chat && { [this.services.settings.service]: this.chat() }) };
  }

  private async answer(path: string | undefined): Promise<[status: number, body: string, type?: string]> {
    if (path === "/healthz") return [200, "ok\n"];
    if (path === "/metrics") return [200, await this.registry.metrics(), this.registry.contentType];
    if (path !== "/readyz") return [404, "/healthz, /readyz or /metrics\n"];
    const parts = await this.readiness();
    return [Object.values(parts).every(Boolean) ? 200 : 503, `${JSON.stringify(parts)}\n`, "application/json"];
  }

  /** A gauge that cannot be read while Valkey is down is left out. */
  private gauge(name: string, help: string, labelNames: string[], read: () => Promise<Reading[]>): void {
    const gauge = new Gauge({
      name: `gpubot_${name}`,
      help,
      labelNames,
      registers: [],
      async collect() {
        const readings = (await read().catch(unlessStoreAway)) ?? [];
        this.reset();
        if (labelNames.length === 0) this.remove();
        for (const [labels, value] of readings) this.set(labels, value);
      },
    });
    this.registry.registerMetric(gauge);
  }
}
