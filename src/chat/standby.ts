import type { Settings } from "../config/settings.ts";
import type { Channels } from "../discord/channels.ts";
import { changedIncidents, type Incident } from "../incidents/outage.ts";
import { SECOND } from "../model/duration.ts";
import type { Context } from "../runs/context.ts";
import type { Delivery } from "../store/records.ts";
import { StoreUnavailable } from "../store/valkey.ts";
import { Courier } from "./courier.ts";
import { announce, audiencesOf } from "./notices.ts";

/** After Valkey returns, the leader leaves incidents alone this long, so that the gateway can hand over first. */
export const HANDOVER = 3 * SECOND;

/** The gateway's outage alerts for when Valkey is away too: sent from memory, and handed to the store afterwards. */
export class StandbyAlerts {
  private readonly settings: Settings;
  private readonly context: Context;
  private readonly courier: Courier;
  private incidents = new Map<string, Incident>();
  private readonly deliveries = new Map<string, Delivery>();
  private storeSeenAt = Date.now();
  private acted = false;

  constructor(channels: Channels, settings: Settings, context: Context) {
    this.settings = settings;
    this.context = context;
    const memory = {
      get: async (key: string) => this.deliveries.get(key),
      set: async (key: string, delivery: Delivery) => void this.deliveries.set(key, delivery),
    };
    this.courier = new Courier(channels, memory, context.log);
  }

  async step(): Promise<void> {
    try {
      if (this.acted) await this.handOver();
      await this.copyFromStore();
      this.storeSeenAt = Date.now();
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      if (Date.now() - this.storeSeenAt > HANDOVER) await this.act();
    }
  }

  private async act(): Promise<void> {
    const { clusters, timing } = this.context;
    for (const incident of changedIncidents([...this.incidents.values()], clusters.probes(), timing)) {
      this.incidents.set(incident.id, incident);
    }
    for (const incident of this.incidents.values()) {
      this.acted = true;
      await announce(incident, this.courier, this.settings);
    }
  }

  private async handOver(): Promise<void> {
    const { store } = this.context;
    for (const [key, delivery] of this.deliveries) await store.deliveries.set(key, delivery);
    for (const incident of this.incidents.values()) await store.incidents.save(incident);
    this.acted = false;
  }

  private async copyFromStore(): Promise<void> {
    const { store } = this.context;
    const open = await store.incidents.open();
    const keys = open
      .flatMap((incident) => audiencesOf(incident, this.settings))
      .flatMap(({ key }) => [key, `${key}:end`]);
    const deliveries = await Promise.all(keys.map(async (key) => ({ key, delivery: await store.deliveries.get(key) })));
    this.incidents = new Map(open.map((incident) => [incident.id, incident]));
    this.deliveries.clear();
    for (const { key, delivery } of deliveries) if (delivery) this.deliveries.set(key, delivery);
  }
}
