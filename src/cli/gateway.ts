import { handlers } from "../../commands/index.ts";
import type { AppServices } from "../app/services.ts";
import { commandJson } from "../chat/discord/command-json.ts";
import { Gateway } from "../chat/discord/gateway.ts";
import { STAFF_COMMAND } from "../chat/discord/interactions.ts";
import type { DiscordAccess } from "../chat/discord/rest.ts";
import { Router } from "../chat/router.ts";
import type { StandbyAlerts } from "../chat/standby-alerts.ts";
import { every, type StopFunction, stopping, together } from "../controllers/loops.ts";
import { sendHeartbeat } from "../integrations/heartbeat.ts";
import { say } from "../locales/phrase.ts";
import type { UserError } from "../locales/user-error.ts";
import { until } from "../system/time.ts";
import type { Monitor } from "./monitor.ts";

interface Links {
  readonly access: DiscordAccess;
  readonly standby: StandbyAlerts;
  readonly monitor: Monitor | undefined;
  readonly onFatal: (reason: UserError) => void;
}

/** The gateway answers commands, sends alerts while Valkey is down, and sends the heartbeat. */
export function startGateway({ access, standby, monitor, onFatal }: Links, services: AppServices): StopFunction {
  const { settings, store, clusters, log } = services;
  const { language, heartbeat, timing } = settings;
  const commands = [
    commandJson("gpu", handlers.commands, say("command.gpu"), language),
    commandJson(STAFF_COMMAND, handlers.staffCommands, say("command.admin"), language),
  ];
  const router = new Router(handlers, services, (handled) => monitor?.count(handled));
  const gateway = new Gateway({ access, settings, commands, router, usernames: store.usernames, log, onFatal });
  if (monitor) monitor.discord = () => gateway.isConnected;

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
