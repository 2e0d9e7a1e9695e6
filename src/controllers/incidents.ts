import type { Settings } from "../config/settings.ts";
import type { Group } from "../domain/group.ts";
import { hasReached, isGated, type Run } from "../domain/run.ts";
import type { StoreStatus } from "../incidents/detectors/store.ts";
import type { Incident } from "../incidents/incident.ts";
import { IncidentTracker, type Observation } from "../incidents/tracker.ts";
import { type Clusters, widest } from "../kubernetes/clusters.ts";
import { shapes } from "../runs/in-cluster.ts";
import { isUnderWay, type Maintenance } from "../scheduler/closures.ts";
import { groupBy, unique } from "../util/collections.ts";
import { SECOND } from "../util/duration.ts";

interface Records {
  readonly incidents: readonly Incident[];
  readonly windows: readonly Maintenance[];
  /**
   * This is undefined while the store is down, so a group with only waiting runs joins an incident's audience later.
   */
  readonly runs?: readonly Run[];
  readonly store?: StoreStatus;
}

/** Runs the incident detectors, separately for each API server and for the bot itself. */
export class IncidentController {
  private readonly clusters: Clusters;
  private readonly settings: Settings;
  private readonly trackers = new Map<string, IncidentTracker>();

  constructor(clusters: Clusters, settings: Settings) {
    this.clusters = clusters;
    this.settings = settings;
  }

  /** Returns the incidents that have opened, changed or ended. */
  observe(records: Records): Incident[] {
    const { timing, sharedNamespace } = this.settings;
    return this.observations(records).flatMap((observation) => {
      const tracker = this.trackers.get(observation.server) ?? new IncidentTracker({ ...timing, sharedNamespace });
      this.trackers.set(observation.server, tracker);
      return tracker.observe(records.incidents, observation);
    });
  }

  private observations({ windows, runs = [], store }: Records): Observation[] {
    const now = Date.now();
    const inMaintenance = windows.some((window) => isUnderWay(window, now));
    let byGroup: Map<string, Run[]> | undefined;
    const waitingOf = ({ name }: Group): Run[] =>
      (byGroup ??= groupBy(runs, (run) => run.group))
        .get(name)
        ?.filter((run) => !hasReached(run, "starting") && !isGated(run)) ?? [];
    const servers = [...groupBy(this.clusters.all, ({ cluster }) => cluster.api.credentials.server)].map(
      ([server, accounts]): Observation => {
        const whole = accounts.filter(({ cluster }) => cluster.isWhole);

        const tenants = accounts.flatMap(({ cluster, groups }) => {
          const snapshot = cluster.snapshot();
          const shapeOf = shapes(snapshot);
          return groups.map((group) => ({
            group,
            pods: snapshot.of("Pod").in(group.namespace),
            planned: () => unique(waitingOf(group).map((run) => shapeOf(run, group).pod)),
          }));
        });
        const probes = accounts.flatMap(({ cluster, groups }) =>
          cluster.health
            ? {
                ...cluster.health,
                groups: groups.map(({ name }) => name),
                expiresAt: cluster.api.credentials.expiresAt,
              }
            : [],
        );
        return {
          server,
          now,
          tenants,
          inMaintenance,
          probes: probes.length === accounts.length ? probes : [],
          snapshot: widest(whole)?.cluster.snapshot(),
        };
      },
    );
    return [
      ...servers,
      { server: "", now, store, tenants: this.settings.groups.map((group) => ({ group, pods: [] })) },
    ];
  }
}

/** After Valkey returns, the leader leaves incidents alone this long, so that the gateway can hand over first. */
export const STANDBY_DELAY = 3 * SECOND;
