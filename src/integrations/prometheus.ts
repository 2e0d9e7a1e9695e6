import { z } from "zod";
import type { Utilisations } from "../domain/usage.ts";
import { getJson } from "./http.ts";

const answer = z.object({
  data: z.object({
    result: z.array(z.object({ metric: z.record(z.string(), z.string()), value: z.tuple([z.number(), z.string()]) })),
  }),
});

const METRIC = "DCGM_FI_DEV_GPU_UTIL";
const BY_POD = "by (namespace, pod, exported_namespace, exported_pod)";

/** Returns figures keyed by `NAMESPACE/POD`, or undefined if Prometheus does not answer. */
async function query(base: string, expression: string): Promise<Map<string, number> | undefined> {
  const url = new URL(`${base.replace(/\/$/, "")}/api/v1/query`);
  const login = url.username && Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  Object.assign(url, { username: "", password: "" }).searchParams.set("query", expression);
  const { body } = await getJson(answer, url.href, {
    headers: login ? { authorization: `Basic ${login}` } : {},
    signal: AbortSignal.timeout(5000),
  });
  // Where a scrape labels the exporter's own pod, Prometheus renames the workload's labels.
  const podOf = (labels: Record<string, string>): string =>
    labels["exported_pod"]
      ? `${labels["exported_namespace"] ?? labels["namespace"]}/${labels["exported_pod"]}`
      : `${labels["namespace"]}/${labels["pod"]}`;
  // One series that is NaN says nothing about the others.
  const figures = body?.data.result.map(({ metric, value }) => [podOf(metric), Number.parseFloat(value[1])] as const);
  return figures && new Map(figures.filter(([, figure]) => Number.isFinite(figure)));
}

/** DCGM's utilisation of each pod's GPUs, as last read. What could not be read is unknown, never idle. */
export class GpuMetrics {
  private now: ReadonlyMap<string, number> | undefined;
  private peak: ReadonlyMap<string, number> | undefined;

  readonly of: Utilisations = ({ namespace, name }) => {
    const [now, peak] = [this.now, this.peak].map((figures) => figures?.get(`${namespace}/${name}`));
    return now === undefined || peak === undefined ? undefined : { now, peak };
  };

  /** Returns how many series Prometheus has, or undefined if it did not answer. */
  async refresh(url: string, idleAfter: number): Promise<number | undefined> {
    [this.now, this.peak] = await Promise.all([
      query(url, `avg ${BY_POD} (${METRIC})`),
      query(url, `max ${BY_POD} (max_over_time(${METRIC}[${Math.ceil(idleAfter / 1000)}s]))`),
    ]);
    return this.now?.size;
  }
}
