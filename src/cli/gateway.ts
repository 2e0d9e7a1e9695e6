import { handlers } from "../../commands/index.ts";
import { commandJson } from "../chat/discord/command-json.ts";
import { Gateway } from "../chat/discord/gateway.ts";
import { STAFF_COMMAND } from "../chat/discord/interactions.ts";
import type { DiscordAccess } from "../chat/discord/rest.ts";
import type { Premises } from "../chat/premises.ts";
import { Router } from "../chat/router.ts";
import { every, type Stop, stopping, together } from "../controllers/loops.ts";
import { beat } from "../integrations/heartbeat.ts";
import { say } from "../locales/phrase.ts";
import type { UserError } from "../locales/user-error.ts";
import { until } from "../system/time.ts";
import type { Monitor } from "./monitor.ts";

interface Links {
  readonly access: DiscordAccess;
  readonly monitor: Monitor | undefined;
  readonly onFatal: (reason: UserError) => void;
}

/** The gateway answers commands, sends alerts while Valkey is away, and gives the heartbeat. */
export function startGateway({ access, monitor, onFatal }: Links, context: Premises): Stop {
  const { directory, standby, store, clusters, timing, log } = context;
  const { settings } = directory;
  const { language, heartbeat } = settings;
  const commands = [
    commandJson("gpu", handlers.commands, say("command.gpu"), language),
    commandJson(STAFF_COMMAND, handlers.staffCommands, say("command.admin"), language),
  ];
  const router = new Router(handlers, context, (handled) => monitor?.count(handled));
  const gateway = new Gateway({ access, settings, commands, router, usernames: store.usernames, log, onFatal });
  if (monitor) monitor.discord = () => gateway.isConnected;

  const loops = [
    every("standby alerts", 500, () => standby.step(), context),
    every("reading the metrics API", timing.metrics, () => context.load.refresh(clusters), context),
  ];
  if (heartbeat) {
    const pulse = every(
      "the heartbeat",
      timing.heartbeat,
      () => beat(heartbeat, gateway.isConnected, context),
      context,
    );
    void until("the first beat", async () => gateway.isConnected && store.hasLeader()).then(
      () => pulse.nudge(),
      () => undefined,
    );
    loops.push(pulse);
  }
  return together(() => gateway.stop(), stopping(...loops));
}
