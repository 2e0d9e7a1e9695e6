import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { rawEnvironment } from "../config/environment.ts";
import { accessFindings } from "../diagnosis/access.ts";
import type { LogReader } from "../diagnosis/logs-wanted.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import { DUMP_MEGABYTES, type DumpFile, readDump } from "../snapshot/dump.ts";
import type { Extras } from "../snapshot/extras.ts";
import type { OtherWorkload } from "../snapshot/operators/other.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { createLogger, messageOf } from "../system/log.ts";
import { until } from "../system/time.ts";
import { sum } from "../util/collections.ts";
import { isGarbled } from "../util/garbled.ts";
import { decodeText } from "../util/text-file.ts";
import { logFolder } from "./log-folder.ts";
import { inWords } from "./process.ts";

export interface SourceOptions {
  readonly from?: readonly string[];
  readonly at?: string;
  readonly namespace?: string;
  readonly logs?: string;
}

export interface SnapshotSource {
  readonly snapshot: Snapshot;
  readonly readLog: LogReader;
  readonly readExtras: () => Promise<Extras>;
  /** Fetches a workload of a kind that is not watched. A dump already holds those. */
  readonly readOthers?: (target: string, namespace: string) => Promise<OtherWorkload[]>;
  /** The namespace of the kubeconfig's context. A dump has none. */
  readonly contextNamespace?: string;
}

const MAX_BYTES = DUMP_MEGABYTES.json * 2 ** 20;
const tooLarge = (): UserError => new UserError(say("dump.tooLarge", { max: DUMP_MEGABYTES.json }));

/** Opens the dump that `--from` names, or else the kubeconfig's cluster. */
export async function openSource({ from, at, namespace, logs }: SourceOptions): Promise<SnapshotSource> {
  if (!from && (at ?? logs) !== undefined) throw new UserError(say("dump.needed"));
  if (!from) return readCluster(namespace);
  const readLog = logs === undefined ? async () => undefined : logFolder(logs);
  // A time without a zone is UTC, as every time in a dump is.
  const now = at === undefined ? undefined : Date.parse(/\d[T ]\d[\d:.]*$/.test(at) ? `${at}Z` : at);
  if (at !== undefined && (Number.isNaN(now) || !/^\d{4}-\d\d-\d\d/.test(at)))
    throw new UserError(say("dump.badTime", { value: at }));
  const piped = from.includes("-") ? [await readStandardInput()] : [];
  const { snapshot, extras } = readDump([...readFiles(from.filter((path) => path !== "-")), ...piped], now);
  return { snapshot, readLog, readExtras: async () => extras };
}

function readFiles(paths: readonly string[]): DumpFile[] {
  try {
    const files = paths.flatMap((path) =>
      statSync(path).isDirectory()
        ? readdirSync(path, { recursive: true, encoding: "utf8" })
            .filter((name) => /\.(json|ya?ml)(\.gz)?$/i.test(name) && !/(^|[/\\])\./.test(name))
            .map((name) => join(path, name))
        : [path],
    );
    if (files.length === 0 && paths.length > 0) throw new UserError(say("dump.empty", { files: paths }));
    if (sum(files, (file) => statSync(file).size) > MAX_BYTES) throw tooLarge();
    return files.map((name) => dumpFile(name, unzipped(readFileSync(name))));
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(say("dump.unreadable", { detail: messageOf(error) }));
  }
}

function dumpFile(name: string, bytes: Buffer): DumpFile {
  const text = decodeText(bytes);
  if (isGarbled(text)) throw new UserError(say("upload.notUtf8", { name }));
  return { name, text };
}

/** A large bundle is sent compressed. */
const unzipped = (bytes: Buffer): Buffer =>
  bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes, { maxOutputLength: MAX_BYTES }) : bytes;

async function readStandardInput(): Promise<DumpFile> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    if (!Buffer.isBuffer(chunk)) continue;
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_BYTES) throw tooLarge();
  }
  return dumpFile("stdin", Buffer.concat(chunks));
}

async function readCluster(asked: string | undefined): Promise<SnapshotSource> {
  const { Credentials } = await import("../kubernetes/credentials.ts");
  const { Cluster } = await import("../kubernetes/cluster.ts");
  const credentials = Credentials.fromEnvironment(rawEnvironment()["KUBECONFIG"]);
  const namespace = asked ?? credentials.namespace;
  const cluster = new Cluster(credentials, [namespace], createLogger("silent"));
  const settled = (): boolean => cluster.isWhole || (cluster.health !== undefined && cluster.health.state !== "up");
  await until("the cluster", settled, { timeout: 60_000 }).catch(() => undefined);
  const snapshot = cluster.snapshot();
  await cluster.stop();
  if (cluster.health?.state === "no-credentials")
    console.error(inWords(say("kubeconfig.noCredentials", { detail: cluster.health.detail })));
  const { fetchExtras } = await import("../kubernetes/extras.ts");
  const { fetchOtherWorkloads } = await import("../kubernetes/other-workloads.ts");
  const { liveLogReader } = await import("../kubernetes/pod-logs.ts");
  return {
    snapshot,
    readLog: liveLogReader(cluster.api),
    readExtras: () => fetchExtras(cluster.api),
    readOthers: (target, home) => fetchOtherWorkloads(cluster.api, target, home),
    contextNamespace: credentials.namespace,
  };
}

export async function openWhole(options: SourceOptions): Promise<SnapshotSource> {
  const source = await openSource(options);
  const { snapshot, contextNamespace } = source;
  const access = contextNamespace ? accessFindings(snapshot, options.namespace ?? contextNamespace) : [];
  const advice = snapshot.moment.link === "no-credentials" ? [] : [say("doctor.needsCluster")];
  if (access.length > 0) throw new UserError(...access.map(({ summary }) => summary), ...advice);
  return source;
}
