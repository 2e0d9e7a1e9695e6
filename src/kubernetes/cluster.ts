import { EventEmitter, once } from "node:events";
import { EXPIRY_NOTICE } from "../incidents/detectors/access.ts";
import { ALL_KINDS, type Kind, type Objects } from "../snapshot/objects/kinds.ts";
import { type Link, Snapshot, type Tables } from "../snapshot/snapshot.ts";
import type { Replacement } from "../snapshot/table.ts";
import type { Logger } from "../system/log.ts";
import { Loop } from "../system/loop.ts";
import { Api } from "./api.ts";
import type { Credentials } from "./credentials.ts";
import { type Health, probe } from "./health.ts";
import { Informer } from "./informer.ts";
import { OverdueLeases } from "./overdue-leases.ts";

const PROBE_INTERVAL = 1000;
const LIST_TIMEOUT = 15_000;

/** Starting a run depends on these kinds. Trouble with any other kind only makes a diagnosis poorer. */
const ESSENTIAL: ReadonlySet<Kind> = new Set([
  "Node",
  "Namespace",
  "Pod",
  "Job",
  "ResourceQuota",
  "LimitRange",
  "RuntimeClass",
]);

export interface HealthStreak extends Health {
  /** When the server last changed between answering and not answering. */
  readonly since: number;
  readonly checkedAt: number;
}

/** If a single object changed, the event carries its latest state. */
export type ChangeEvent = [kind?: Kind, object?: Objects[Kind], isGone?: boolean];

/** A cluster as one set of credentials sees it. */
export class Cluster extends EventEmitter<{ change: ChangeEvent; up: [] }> {
  readonly api: Api;
  readonly log: Logger;
  /** This is undefined until the first probe returns. */
  health: HealthStreak | undefined;
  private readonly informers: ReadonlyMap<Kind, Informer<Kind>>;
  private readonly prober: Loop;
  private readonly stopped = new AbortController();
  private readonly overdue = new OverdueLeases();
  private asOf: number | undefined;

  constructor(credentials: Credentials, namespaces: readonly string[], log: Logger, kinds = ALL_KINDS) {
    super();
    this.setMaxListeners(0);
    this.api = new Api(credentials);
    this.log = log;
    const informer = (kind: Kind): Informer<Kind> =>
      new Informer(this, kind, namespaces, (change) => this.changed(kind, change));
    this.informers = new Map(kinds.map((kind) => [kind, informer(kind)]));
    this.prober = new Loop(
      PROBE_INTERVAL,
      () => this.check(),
      (err) => log.error({ err }, "probe failed"),
    );
  }

  get link(): Link {
    if (this.health && this.health.state !== "up") return this.health.state;
    const behind = [...ESSENTIAL].some((kind) => this.informers.get(kind)?.isBehind);
    return behind ? "loading" : "current";
  }

  /** Whether the inessential kinds too have been listed, been refused or timed out. */
  get isWhole(): boolean {
    if (this.link !== "current") return false;
    const waited = Date.now() - (this.health?.since ?? Infinity) > LIST_TIMEOUT;
    return waited || [...this.informers.values()].every((informer) => !informer.isBehind);
  }

  snapshot(): Snapshot {
    // While the cluster is current, a kind whose watch is down is left out, since stale Leases would look like dead
    // nodes.
    const isCurrent = this.link === "current";
    const usable = [...this.informers].filter(([, informer]) => !isCurrent || !informer.isBehind);
    const tables: Tables = Object.fromEntries(usable.map(([kind, informer]) => [kind, informer.table]));
    const now = Date.now();
    return new Snapshot(tables, { now, link: this.link, asOf: this.link === "current" ? now : this.asOf });
  }

  /** Sets the namespaces to watch one by one, for the kinds that the account may not list across the cluster. */
  serve(namespaces: readonly string[]): void {
    for (const informer of this.informers.values()) informer.serve(namespaces);
  }

  async reachable(): Promise<void> {
    if (this.health?.state !== "up") await once(this, "up", { signal: this.stopped.signal });
  }

  async stop(): Promise<void> {
    for (const informer of this.informers.values()) informer.stop();
    this.stopped.abort();
    await this.prober.stop();
    this.api.disconnect();
  }

  private changed(kind: Kind, { before, after }: Replacement<Objects[Kind]> = {}): void {
    if (this.link === "current") this.asOf = Date.now();
    this.emit("change", kind, after ?? before, !after);
  }

  private async check(): Promise<void> {
    const startedAt = Date.now();
    const before = this.health;
    const health = await probe(this.api, this.stopped.signal);
    if (this.stopped.signal.aborted) return;
    const unbroken = before && (before.state === "unreachable") === (health.state === "unreachable");
    const since = health.state === "unreachable" ? startedAt : Date.now();
    this.health = { ...health, since: unbroken ? before.since : since, checkedAt: Date.now() };
    if (this.link === "current") {
      this.asOf = startedAt;
      // A watch can stay open and silent, which would pass for the death of every node.
      if (this.overdue.anyNew(this.snapshot().of("Lease").all(), Date.now())) this.informers.get("Lease")?.relist();
    }
    const { credentials } = this.api;
    const isLockedOut = health.state === "unauthorized" || health.state === "no-credentials";
    if (isLockedOut || (credentials.expiresAt ?? Infinity) - startedAt < EXPIRY_NOTICE) credentials.reload();
    if (health.state === before?.state) return;

    this.log.info({ server: this.api.credentials.server, ...health }, "cluster health");
    if (health.state === "up") {
      // A watch whose peer vanished stays open and silent, so every watch from before the outage is dropped.
      if (before) this.api.disconnect();
      this.emit("up");
    }
    this.emit("change");
  }
}
