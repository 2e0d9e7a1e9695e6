import { handlers } from "../../commands/index.ts";
import type { AppServices } from "../app/services.ts";
import { Router } from "../chat/router.ts";
import type { ChatService, OnFatal } from "../chat/service.ts";
import type { StandbyAlerts } from "../chat/standby-alerts.ts";
import { every, type StopFunction, stopping, together } from "../controllers/loops.ts";
import { sendHeartbeat } from "../integrations/heartbeat.ts";
import { until } from "../system/time.ts";
import type { Monitor } from "./monitor.ts";

interface Links {
  readonly chat: ChatService;
  readonly standby: StandbyAlerts;
  readonly monitor: Monitor | undefined;
  readonly onFatal: OnFatal;
}

/** The gateway answers commands, sends alerts while Valkey is down, and sends the heartbeat. */
export function startGateway({ chat, standby, monitor, onFatal }: Links, services: AppServices): StopFunction {
  const { settings, store, clusters, log } = services;
  const { heartbeat, timing } = settings;
  const router = new Router(handlers, services, (handled) => monitor?.count(handled));
  const gateway = chat.listen({ handlers, router, services, onFatal });
  if (monitor) monitor.chat = () => gateway.isConnected;

  const loops = [
    every("standby alerts", 500, () => standby.step(), services),
    every("reading the metrics API", timing.metrics, () => services.load.refresh(clusters), services),
  ];
  if (heartbeat) {
    // The heartbeat is sent only while the bot can do its work, so that the failure of any part is noticed.
    const isWorking = async (): Promise<boolean> => gateway.isConnected && store.hasLeader();
    const pulse = every(
      "the heartbeat",
      timing.heartbeat,
      async () => (await isWorking()) && sendHeartbeat(heartbeat, log),
      services,
    );
    void until("the first beat", isWorking).then(
      () => pulse.nudge(),
      () => undefined,
    );
    loops.push(pulse);
  }
  return together(() => gateway.stop(), stopping(...loops));
}
