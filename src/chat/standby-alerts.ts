import { IncidentController, STANDBY_DELAY } from "../controllers/incidents.ts";
import type { Services } from "../controllers/services.ts";
import { STORE_DOWN } from "../incidents/detectors/store.ts";
import { type Evidence, type Incident, isActive } from "../incidents/incident.ts";
import type { Maintenance } from "../scheduler/closures.ts";
import type { Epoch } from "../store/epoch.ts";
import type { Delivery } from "../store/records.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { announce } from "./announcements.ts";
import { audiencesOf, staffAnd } from "./audiences.ts";
import { CardDelivery } from "./delivery.ts";
import type { ChatPlatform } from "./platform.ts";

/** Sends alerts from memory while Valkey is down, and writes them to the store afterwards or after a wipe. */
export class StandbyAlerts {
  private readonly services: Services;
  private readonly delivery: CardDelivery;
  private incidents = new Map<string, Incident>();
  private readonly deliveries = new Map<string, Delivery>();
  private windows: readonly Maintenance[] = [];
  private detection: IncidentController | undefined;
  private storeSeenAt = Date.now();
  /** True while this process knows something that the store does not. */
  private isAhead = false;
  private readonly epoch: Epoch;

  constructor(platform: ChatPlatform, services: Services) {
    this.services = services;
    this.epoch = services.store.epoch();
    const memory = {
      get: async (key: string) => this.deliveries.get(key),
      set: async (key: string, delivery: Delivery) => void this.deliveries.set(key, delivery),
    };
    this.delivery = new CardDelivery(platform, memory, services.log);
  }

  async step(): Promise<void> {
    try {
      if (this.isAhead) await this.handOver();
      await this.copyFromStore();
      this.storeSeenAt = Date.now();
      this.detection = undefined;
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      if (Date.now() - this.storeSeenAt > STANDBY_DELAY) await this.act(error.message);
    }
  }

  /** Returns the faults of the open incidents, and a store outage as soon as it is first seen. */
  async activeFaults(): Promise<Evidence[]> {
    const inMemory = [...this.incidents.values()];
    const activeIn = (incidents: Incident[]): Evidence[] => incidents.flatMap(({ faults }) => faults.filter(isActive));
    try {
      const stored = await this.services.store.incidents.open();
      return activeIn(this.isAhead ? inMemory : stored);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      return [{ ...STORE_DOWN, detail: error.message }, ...activeIn(inMemory)];
    }
  }

  private async act(trouble: string): Promise<void> {
    this.detection ??= new IncidentController(this.services.clusters, this.services.settings);
    for (const incident of this.detection.observe({
      incidents: [...this.incidents.values()],
      windows: this.windows,
      store: { ...this.services.store.embedded?.status, trouble },
    })) {
      this.incidents.set(incident.id, incident);
    }
    for (const incident of this.incidents.values()) {
      this.isAhead = true;
      await announce(incident, this.delivery, this.services.settings);
    }
  }

  private async handOver(): Promise<void> {
    const { store } = this.services;
    for (const [key, delivery] of this.deliveries) await store.deliveries.set(key, delivery);
    for (const incident of this.incidents.values()) await store.incidents.save(incident);
    const stored = new Set((await store.maintenance.all()).map(({ id }) => id));
    for (const window of this.windows) if (!stored.has(window.id)) await store.maintenance.save(window);
    this.isAhead = false;
  }

  private async copyFromStore(): Promise<void> {
    const { store } = this.services;
    const open = await store.incidents.open();
    const windows = await store.maintenance.all();
    const keys = [
      ...open
        .flatMap((incident) => audiencesOf(incident, this.services.settings))
        .flatMap(({ key }) => [key, `${key}:end`]),
      ...windows
        .flatMap(({ id }) => staffAnd(this.services.settings.groups, id, this.services.settings))
        .map(({ key }) => key),
    ];
    const deliveries = await Promise.all(keys.map(async (key) => ({ key, delivery: await store.deliveries.get(key) })));
    this.isAhead = await this.epoch.changed();
    if (this.isAhead) return;
    this.windows = windows;
    this.incidents = new Map(open.map((incident) => [incident.id, incident]));
    this.deliveries.clear();
    for (const { key, delivery } of deliveries) if (delivery) this.deliveries.set(key, delivery);
  }
}
