import type { Snapshot } from "../snapshot/snapshot.ts";
import { groupBy, minBy, unique } from "../util/collections.ts";
import { MINUTE } from "../util/duration.ts";
import { impactOf, type GroupPods } from "./audience.ts";
import { accessFaults, type Probe } from "./detectors/access.ts";
import { faultsIn } from "./detectors/index.ts";
import { storeFaults, type StoreStatus } from "./detectors/store.ts";
import {
  type Fault,
  faultKey,
  type Incident,
  type IncidentKind,
  isActive,
  KIND_OF,
  type Sighting,
} from "./incident.ts";
import { Memory } from "./memory.ts";
import type { AlertDelays } from "./observation.ts";

/** The state of one API server at one moment or, if `server` is empty, of the bot itself. */
export interface Observation {
  readonly server: string;
  readonly now: number;
  readonly tenants: readonly GroupPods[];
  readonly probes?: readonly Probe[];
  /** This is undefined unless the snapshot is current. Faults that only a snapshot can show then keep their state. */
  readonly snapshot?: Snapshot;
  readonly store?: StoreStatus;
  readonly inMaintenance?: boolean;
}

/** A fault joins an incident of its kind for this long. After that, an edit of the old message would go unread. */
const JOINING = 3 * MINUTE;
const NEVER_MUTED: ReadonlySet<IncidentKind> = new Set(["credentials", "login", "expiry", "store", "disk"]);
/**
 * These kinds keep their first evidence, since it changes at every observation and each change would edit a message.
 */
const KEEPS_FIRST_DETAIL: ReadonlySet<IncidentKind> = new Set(["api", "login", "disk"]);
/** These faults affect only one account's groups, so each account gets its own incident. */
const PER_ACCOUNT: ReadonlySet<IncidentKind> = new Set(["credentials", "login"]);

const isRecent = ({ faults }: Incident, now: number): boolean => faults.some(({ since }) => now - since < JOINING);

type Dated = Sighting & { readonly since: number; readonly ripe: boolean };

/** Turns successive observations of one API server, or of the bot itself, into incidents. */
export class IncidentTracker {
  private readonly settings: AlertDelays & { readonly sharedNamespace?: string };
  private readonly memory = new Memory();
  private firstSeen = new Map<string, number>();
  private outageSeenAt = -Infinity;

  constructor(settings: IncidentTracker["settings"]) {
    this.settings = settings;
  }

  /** Returns the incidents that have opened, changed or ended. */
  observe(known: readonly Incident[], observation: Observation): Incident[] {
    const open = known.filter(({ server, endedAt }) => server === observation.server && endedAt === undefined);
    const sightings = this.dated(this.see(open, observation), observation);
    const taken = new Set(open.flatMap(({ faults }) => faults.map(faultKey)));
    const news = groupBy(
      sightings.filter((one) => one.ripe && !taken.has(faultKey(one))),
      (one) => `${kindOf(one)}${PER_ACCOUNT.has(kindOf(one)) ? one.subject : ""}`,
    );

    const developed = open.map((incident) => {
      const recent = isRecent(incident, observation.now) && !PER_ACCOUNT.has(incident.kind);
      const joining = recent ? (news.get(incident.kind) ?? []) : [];
      if (recent) news.delete(incident.kind);
      return this.canSee(incident.kind, observation)
        ? this.develop(incident, joining, sightings, observation)
        : incident;
    });
    const opened = [...news.values()].map((faults) => {
      const { since } = minBy(faults, (one) => one.since) ?? faults[0];
      const kind = kindOf(faults[0]);
      const id = [
        kind,
        since.toString(36),
        observation.now.toString(36),
        faults[0].subject.replaceAll(/\W+/g, "-").slice(0, 60),
      ].join("-");
      return this.develop(
        { format: 1, id, kind, server: observation.server, since, faults: [], audience: {} },
        faults,
        sightings,
        observation,
      );
    });
    return [
      ...developed.filter((incident, index) => JSON.stringify(incident) !== JSON.stringify(open[index])),
      ...opened,
    ];
  }

  private see(
    open: readonly Incident[],
    { server, now, probes = [], snapshot, tenants, store = {} }: Observation,
  ): Sighting[] {
    const { memory, settings } = this;
    memory.nextObservation(
      now,
      open.flatMap(({ faults }) => faults),
    );
    if (!snapshot) memory.skipObservation();
    const groups = tenants.map(({ group }) => group);
    return [
      ...storeFaults(store, memory, settings),
      ...accessFaults(server, probes, settings),
      ...(snapshot
        ? faultsIn({ snapshot, memory, groups, delays: settings, sharedNamespace: settings.sharedNamespace })
        : []),
    ];
  }

  private dated(sightings: readonly Sighting[], { now, inMaintenance }: Observation): Dated[] {
    this.firstSeen = new Map(sightings.map((one) => [faultKey(one), this.firstSeen.get(faultKey(one)) ?? now]));
    if (sightings.some(({ code }) => code === "cluster-unreachable")) this.outageSeenAt = now;
    // After an outage every Lease is stale and half the components restart. That is the same incident.
    const settling = now - this.outageSeenAt < this.settings.faultAfter;
    return sightings.map((one) => {
      const seenAt = this.firstSeen.get(faultKey(one)) ?? now;
      const kind = kindOf(one);
      const muted = !NEVER_MUTED.has(kind) && (inMaintenance || (settling && kind !== "api"));
      return {
        ...one,
        since: Math.min(one.since ?? seenAt, seenAt),
        ripe: now - seenAt >= one.pendingFor && !one.explained && !muted,
      };
    });
  }

  private canSee(kind: IncidentKind, { probes = [], snapshot, store }: Observation): boolean {
    // A bot that has moved to another Valkey has no disk to watch, which ends the warning.
    if (kind === "disk") return store?.trouble === undefined;
    if (kind === "store") return true;
    // An account without credentials sends no request, so it shows nothing of the server.
    const answers = probes.filter(({ state }) => state !== "no-credentials");
    if (kind === "login") return probes.length > 0;
    if (kind === "api") return answers.length > 0;
    return kind === "credentials" || kind === "expiry"
      ? answers.length > 0 && answers.every(({ state }) => state !== "unreachable")
      : snapshot !== undefined;
  }

  private develop(
    incident: Incident,
    joining: readonly Dated[],
    sightings: readonly Dated[],
    { now, tenants, snapshot }: Observation,
  ): Incident {
    const seen = new Map(sightings.map((one) => [faultKey(one), one]));
    const faults = [
      ...incident.faults.map((fault): Fault => {
        const sighting = seen.get(faultKey(fault));
        if (sighting)
          return {
            ...fault,
            detail: KEEPS_FIRST_DETAIL.has(incident.kind) ? fault.detail : sighting.detail.slice(0, 400),
            state: "active",
          };
        const gone =
          fault.code === "namespace-missing"
            ? !tenants.some(({ group }) => group.name === fault.subject)
            : /^(node|gpu)/.test(fault.code) && !snapshot?.of("Node").get(fault.subject);
        return { ...fault, state: gone ? "removed" : "mended" };
      }),
      ...joining.map(({ code, subject, detail, since, figure }): Fault => ({
        code,
        subject,
        detail: detail.slice(0, 400),
        since,
        state: "active",
        figure,
      })),
    ];
    if (!faults.some(isActive)) {
      const calmSince = incident.calmSince ?? now;
      return {
        ...incident,
        faults,
        calmSince,
        endedAt: now - calmSince >= this.settings.recoveryAfter ? calmSince : undefined,
      };
    }
    const unconfirmed = sightings.filter(
      (one) => !one.ripe && !one.explained && !this.memory.activeFault(one.code, one.subject),
    );
    const { audience, gpusLeft } = impactOf(
      faults.flatMap((fault) => seen.get(faultKey(fault)) ?? []),
      tenants,
      { snapshot, unconfirmed, isNews: joining.length > 0 || isRecent(incident, now), told: incident.audience },
    );
    const grown = Object.entries(audience).map(
      ([group, hit]) => [group, unique([...(incident.audience[group] ?? []), ...hit]).slice(0, 50)] as const,
    );
    return {
      ...incident,
      faults,
      audience: { ...incident.audience, ...Object.fromEntries(grown) },
      gpusLeft,
      calmSince: undefined,
    };
  }
}

const kindOf = ({ code, causedBy }: Sighting): IncidentKind => causedBy ?? KIND_OF[code];
