import { SocketModeClient } from "@slack/socket-mode";
import { z } from "zod";
import type { Logger } from "../../system/log.ts";
import { within } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { clientOptions, quietLogger, type SlackAccess } from "./api.ts";

export interface Envelope {
  readonly id: string;
  readonly type: string;
  readonly payload: unknown;
  /** Slack waits three seconds for this. It rejects if the connection is gone. */
  readonly ack: (answer?: object) => Promise<void>;
}

interface Received {
  readonly envelope_id: string;
  readonly type: string;
  readonly body: unknown;
  readonly ack: Envelope["ack"];
}

const refresh = z.object({ type: z.literal("disconnect"), reason: z.enum(["warning", "refresh_requested"]) });

/**
 * One connection. The library's own reconnecting is off, since it fails with an unhandled rejection, waits five seconds
 * after every drop, and retries a token of the wrong kind for ever.
 */
export class Socket extends SocketModeClient {
  isOpen = false;
  private readonly ending = Promise.withResolvers<void>();

  constructor(access: SlackAccess, log: Logger, onEnvelope: (envelope: Envelope) => void) {
    super({
      appToken: access.appToken ?? "",
      clientOptions: clientOptions(access),
      autoReconnectEnabled: false,
      clientPingTimeout: 15 * SECOND,
      logger: quietLogger((message) => log.debug({ detail: String(message) }, "Slack's socket reports trouble")),
    });
    this.on("slack_event", ({ envelope_id: id, type, body, ack }: Received) =>
      onEnvelope({ id, type, payload: body, ack }),
    );
    this.on("connected", () => (this.isOpen = true));
    this.on("disconnected", () => {
      this.isOpen = false;
      this.ending.resolve();
    });
  }

  /** Resolves when the connection has closed, or Slack has said that it soon will. */
  get ended(): Promise<void> {
    return this.ending.promise;
  }

  async open(): Promise<void> {
    const started = this.start().catch((error: unknown) => {
      throw error ?? new Error("Slack closed the connection before its greeting");
    });
    if (!(await within(30 * SECOND, started))) throw new Error("Slack sent no greeting");
  }

  /** The library would hang up on a warning, and commands would fail until the next connection stood. */
  protected override async onWebSocketMessage(
    ...message: Parameters<SocketModeClient["onWebSocketMessage"]>
  ): Promise<void> {
    if (isRefresh(message[0])) this.ending.resolve();
    else await super.onWebSocketMessage(...message);
  }
}

function isRefresh(data: unknown): boolean {
  try {
    return refresh.safeParse(JSON.parse(String(data))).success;
  } catch {
    return false;
  }
}
