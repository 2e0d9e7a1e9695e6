import {
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Partials,
  Routes,
  Status,
} from "discord.js";
import { z } from "zod";
import type { Settings } from "../../config/settings.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { serial } from "../../system/serial.ts";
import { pause, until } from "../../system/time.ts";
import { MINUTE, SECOND } from "../../util/duration.ts";
import type { ChatGateway } from "../service.ts";
import { type InteractionOptions, Interactions, STAFF_COMMAND } from "./interactions.ts";
import { isBadToken, isRefusal, restOptions } from "./rest.ts";
import { staffPermission } from "./staff-permission.ts";

/** Each of these events can change who is staff, or which permissions they share. */
const STAFF_CHANGES = [
  Events.GuildCreate,
  Events.GuildAvailable,
  Events.GuildRoleCreate,
  Events.GuildRoleUpdate,
  Events.GuildRoleDelete,
  Events.ChannelUpdate,
] as const;

const rawInteraction = z.object({ id: z.string(), member: z.object({ roles: z.array(z.string()) }).optional() });

export interface GatewayOptions extends InteractionOptions {
  readonly settings: Pick<Settings, "server" | "staff">;
  /** This is called for errors that no retry can fix. */
  readonly onFatal: (reason: UserError) => void;
}

/** The one connection on which interactions arrive. It holds no logic: the router answers them. */
export class Gateway implements ChatGateway {
  private readonly options: GatewayOptions;
  private readonly stopped = new AbortController();
  private readonly inHand = new Set<Promise<void>>();
  private client: Client | undefined;
  /** This is undefined until the commands have been registered. */
  private registeredPermission: number | null | undefined;

  constructor(options: GatewayOptions) {
    this.options = options;
    void this.start();
  }

  get isConnected(): boolean {
    return this.client?.ws.shards.some((shard) => shard.status === Status.Ready) ?? false;
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    // Commands that arrive during shutdown are answered too, since no other process would.
    await until("the commands in hand", () => this.inHand.size === 0, { timeout: 20 * SECOND }).catch(() => undefined);
    await this.client?.destroy();
  }

  private async start(): Promise<void> {
    const client = await this.persist("log in", () => this.logIn());
    if (!client) return;
    const serially = serial();
    const register = (): Promise<true | undefined> =>
      serially(() => this.persist("register the commands", () => this.register(client)));
    for (const event of STAFF_CHANGES) client.on(event, () => void register());
    if (await register()) this.options.log.info({ user: client.user.tag }, "ready");
  }

  private async register(client: Client<true>): Promise<true> {
    const { settings, commands } = this.options;
    const guild = client.guilds.cache.get(settings.server);
    const permission = guild?.available ? staffPermission(guild, settings.staff) : null;
    if (permission === this.registeredPermission) return true;
    const body = commands.map((one) =>
      one.name === STAFF_COMMAND ? { ...one, default_member_permissions: permission } : one,
    );
    await client.rest.put(Routes.applicationGuildCommands(client.application.id, settings.server), { body });
    this.registeredPermission = permission;
    return true;
  }

  /** Waits for Discord rather than exit, since a restart loop uses up the day's logins and resets the token. */
  private async persist<T>(what: string, attempt: () => Promise<T>): Promise<T | undefined> {
    const { log, settings, onFatal } = this.options;
    for (let failures = 0; !this.stopped.signal.aborted; failures++) {
      try {
        return await attempt();
      } catch (error) {
        if (isBadToken(error) || (error instanceof Error && "code" in error && error.code === "TokenInvalid")) {
          onFatal(new UserError(say("discord.badToken")));
          return undefined;
        }
        const hint = isRefusal(error)
          ? `is the bot in server ${settings.server}? "gpubot check" prints its invite link`
          : undefined;
        log.warn({ err: error, hint }, `cannot ${what}; trying again`);
        await pause(Math.min(SECOND * 2 ** failures, 2 * MINUTE), this.stopped.signal);
      }
    }
    return undefined;
  }

  private async logIn(): Promise<Client<true>> {
    const { access, log, onFatal } = this.options;
    const interactions = new Interactions(this.options);
    const client = new Client({
      intents: [GatewayIntentBits.Guilds],
      // Lets an interaction tell us of a thread, and its parent, that the gateway never announced.
      partials: [Partials.Channel],
      makeCache: Options.cacheWithLimits({ ...Options.DefaultMakeCacheSettings, MessageManager: 0 }),
      allowedMentions: { parse: [] },
      rest: restOptions(access),
    });
    this.client = client;
    client.on(Events.Error, (err) => log.error({ err }, "Discord client error"));
    client.on(Events.ShardDisconnect, ({ code }) => {
      if (this.stopped.signal.aborted) return;
      onFatal(new UserError(code === 4004 ? say("discord.badToken") : say("discord.closed", { code: String(code) })));
    });
    // discord.js shows only those of a member's roles that it has heard of, which may leave out a new one.
    const roles = new Map<string, readonly string[]>();
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (raw: unknown) => {
      const { id, member } = rawInteraction.safeParse(raw).data ?? {};
      if (id && member) roles.set(id, member.roles);
    });
    client.on(Events.InteractionCreate, (interaction) => {
      const work = interactions
        .answer(interaction, roles.get(interaction.id) ?? [])
        .catch((err: unknown) => log.warn({ err }, "cannot answer an interaction"));
      roles.delete(interaction.id);
      this.inHand.add(work);
      void work.then(() => this.inHand.delete(work));
    });
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(access.token);
    return ready;
  }
}
