import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  Options,
  Partials,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Status,
} from "discord.js";
import { z } from "zod";
import type { Origin, Reply, Router } from "../chat/router.ts";
import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/refusal.ts";
import { languageOf } from "../locales/wording.ts";
import { MINUTE, SECOND } from "../model/duration.ts";
import type { Logger } from "../support/log.ts";
import { pause, until, within } from "../support/time.ts";
import { attachmentOf } from "./attachments.ts";
import { pressed } from "./button-id.ts";
import { clip } from "./markdown.ts";
import { toPng } from "./picture.ts";
import { render } from "./render.ts";
import { type DiscordAccess, isBadToken, isRefusal, restOptions } from "./rest.ts";
import { POSTING } from "./server.ts";

export const STAFF_COMMAND = "gpu-admin";

const rawInteraction = z.object({ id: z.string(), member: z.object({ roles: z.array(z.string()) }).optional() });

export interface GatewayOptions {
  readonly access: DiscordAccess;
  readonly guild: string;
  readonly commands: readonly RESTPostAPIChatInputApplicationCommandsJSONBody[];
  readonly router: Router;
  readonly log: Logger;
  /** For what no retry can mend. */
  readonly onFatal: (reason: Refusal) => void;
}

/** The one connection on which interactions arrive. It holds no logic: the router answers them. */
export class Gateway {
  private readonly options: GatewayOptions;
  private readonly stopped = new AbortController();
  private readonly inHand = new Set<Promise<void>>();
  private client: Client | undefined;

  constructor(options: GatewayOptions) {
    this.options = options;
    void this.start();
  }

  get isConnected(): boolean {
    return this.client?.ws.shards.some((shard) => shard.status === Status.Ready) ?? false;
  }

  async stop(): Promise<void> {
    this.stopped.abort();
    // Commands that come meanwhile are answered too, since nothing else would.
    await until("the commands in hand", () => this.inHand.size === 0, { timeout: 20 * SECOND }).catch(() => undefined);
    await this.client?.destroy();
  }

  private async start(): Promise<void> {
    const { guild, commands, log } = this.options;
    const client = await this.persist("log in", () => this.logIn());
    if (
      client &&
      (await this.persist("register the commands", () => client.application.commands.set(commands, guild)))
    ) {
      log.info({ user: client.user.tag }, "ready");
    }
  }

  /** Waits for Discord rather than exit, since a restart loop uses up the day's logins and resets the token. */
  private async persist<T>(what: string, attempt: () => Promise<T>): Promise<T | undefined> {
    const { log, guild, onFatal } = this.options;
    for (let failures = 0; !this.stopped.signal.aborted; failures++) {
      try {
        return await attempt();
      } catch (error) {
        if (isBadToken(error) || (error instanceof Error && "code" in error && error.code === "TokenInvalid")) {
          onFatal(new Refusal(say("discord.badToken")));
          return undefined;
        }
        const hint = isRefusal(error)
          ? `is the bot in server ${guild}? "gpubot check" prints its invite link`
          : undefined;
        log.warn({ err: error, hint }, `cannot ${what}; trying again`);
        await pause(Math.min(SECOND * 2 ** failures, 2 * MINUTE), this.stopped.signal);
      }
    }
    return undefined;
  }

  private async logIn(): Promise<Client<true>> {
    const { access, log, onFatal } = this.options;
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
      onFatal(new Refusal(code === 4004 ? say("discord.badToken") : say("discord.closed", { code: String(code) })));
    });
    // discord.js shows only those of a member's roles that it has heard of, which may leave out a new one.
    const roles = new Map<string, readonly string[]>();
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (raw: unknown) => {
      const { id, member } = rawInteraction.safeParse(raw).data ?? {};
      if (id && member) roles.set(id, member.roles);
    });
    client.on(Events.InteractionCreate, (interaction) => {
      const origin = originOf(interaction, roles.get(interaction.id) ?? []);
      roles.delete(interaction.id);
      const work = this.answer(interaction, origin).catch((err: unknown) =>
        log.warn({ err }, "cannot answer an interaction"),
      );
      this.inHand.add(work);
      void work.then(() => this.inHand.delete(work));
    });
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(access.token);
    return ready;
  }

  private async answer(interaction: Interaction, origin: Origin): Promise<void> {
    const { router, access } = this.options;
    if (interaction.isAutocomplete()) {
      const { name, value } = interaction.options.getFocused(true);
      const found = await within(
        2 * SECOND,
        router.suggest(origin, {
          name: subcommandOf(interaction),
          option: name,
          typed: value,
          forStaff: interaction.commandName === STAFF_COMMAND,
        }),
      );
      const choices = (found ?? []).filter((choice) => choice.value.length <= 100).slice(0, 25);
      await interaction.respond(choices.map((choice) => ({ name: clip(choice.label, 100), value: choice.value })));
    } else if (interaction.isChatInputCommand()) {
      const [top] = interaction.options.data;
      const subcommand = interaction.options.getSubcommandGroup() ? top?.options?.[0] : top;
      const options = Object.fromEntries(
        (subcommand?.options ?? []).map(({ name, value, attachment }) => [
          name,
          attachment ? attachmentOf(attachment, access.apiUrl) : value,
        ]),
      );
      const name = subcommandOf(interaction);
      const forStaff = interaction.commandName === STAFF_COMMAND;
      if (forStaff) await reply(interaction, () => router.staffCommand(origin, name, options));
      else
        await reply(interaction, () => router.command(origin, name, options), {
          open: router.answersOpenly(origin, name),
        });
    } else if (interaction.isButton()) {
      const { action, id } = pressed(interaction.customId);
      await reply(interaction, () => router.button(origin, action, id));
    }
  }
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Answers are worked out one after another, with a breath between them in which new commands are acknowledged. One that
 * only waits, for Valkey or a pod, holds the next up for a moment at most.
 */
function inTurn(answer: () => Promise<Reply>): Promise<Reply> {
  const started = queue.then(() => ({ work: answer() }));
  queue = started
    .then(({ work }) =>
      within(
        10,
        work.catch(() => undefined),
      ),
    )
    .then(() => pause(2));
  return started.then(({ work }) => work);
}

/** Acknowledges before any work, since Discord allows three seconds, and acts only if that was in time. */
async function reply(
  interaction: ChatInputCommandInteraction | ButtonInteraction,
  answer: () => Promise<Reply>,
  { open = false } = {},
): Promise<void> {
  await interaction.deferReply({ flags: open ? undefined : MessageFlags.Ephemeral });
  const { card, reader } = await inTurn(answer);
  const { body, files: uploads } = render(card, reader);
  const files = [
    ...(card.picture ? [{ name: card.picture.name, attachment: await toPng(card.picture.svg) }] : []),
    ...uploads.map(({ name, data }) => ({ name, attachment: data })),
  ];
  await interaction.editReply({ embeds: body.embeds, components: body.components, files });
}

const subcommandOf = ({ options }: ChatInputCommandInteraction | AutocompleteInteraction): string =>
  [options.getSubcommandGroup(), options.getSubcommand()].filter(Boolean).join(" ");

function originOf(
  { id, guildId, channel, channelId, user, locale, appPermissions }: Interaction,
  roles: readonly string[],
): Origin {
  return {
    request: id,
    guild: guildId ?? "",
    channel: (channel?.isThread() ? channel.parentId : channelId) ?? "",
    thread: channel?.isThread() ? channel.id : undefined,
    user: user.id,
    language: languageOf(locale),
    roles,
    canPost: appPermissions.has(POSTING),
  };
}
