import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  MessageFlags,
} from "discord.js";
import type { Origin, Reply, Router } from "../chat/router.ts";
import { languageOf } from "../locales/wording.ts";
import { SECOND } from "../model/duration.ts";
import type { Usernames } from "../store/usernames.ts";
import { pause, within } from "../support/time.ts";
import { attachmentOf } from "./attachments.ts";
import { pressed } from "./button-id.ts";
import { clip } from "./markdown.ts";
import { toPng } from "./picture.ts";
import { renderWithNames } from "./render.ts";
import { POSTING } from "./server.ts";

export const STAFF_COMMAND = "gpu-admin";

/** Puts what Discord sends into the router's terms, and its answers into Discord's. */
export class Interactions {
  private readonly router: Router;
  private readonly usernames: Usernames;
  private readonly apiUrl: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(router: Router, usernames: Usernames, apiUrl: string) {
    this.router = router;
    this.usernames = usernames;
    this.apiUrl = apiUrl;
  }

  async answer(interaction: Interaction, roles: readonly string[]): Promise<void> {
    const origin = originOf(interaction, roles);
    if (interaction.isAutocomplete()) return this.suggest(interaction, origin);
    if (interaction.isChatInputCommand()) return this.command(interaction, origin);
    if (!interaction.isButton()) return;
    const { action, id } = pressed(interaction.customId);
    await this.reply(interaction, () => this.router.button(origin, action, id));
  }

  private async suggest(interaction: AutocompleteInteraction, origin: Origin): Promise<void> {
    const { name: option, value: typed } = interaction.options.getFocused(true);
    const asked = {
      name: subcommandOf(interaction),
      option,
      typed,
      forStaff: interaction.commandName === STAFF_COMMAND,
    };
    const found = (await within(2 * SECOND, this.router.suggest(origin, asked))) ?? [];
    const choices = found.filter(({ value }) => value.length <= 100).slice(0, 25);
    await interaction.respond(choices.map(({ label, value }) => ({ name: clip(label, 100), value })));
  }

  private command(interaction: ChatInputCommandInteraction, origin: Origin): Promise<void> {
    const { router, apiUrl } = this;
    const [top] = interaction.options.data;
    const { options = [] } = (interaction.options.getSubcommandGroup() ? top?.options?.[0] : top) ?? {};
    const values = Object.fromEntries(
      options.map(({ name, value, attachment }) => [name, attachment ? attachmentOf(attachment, apiUrl) : value]),
    );
    const name = subcommandOf(interaction);
    if (interaction.commandName === STAFF_COMMAND)
      return this.reply(interaction, () => router.staffCommand(origin, name, values));
    return this.reply(interaction, () => router.command(origin, name, values), {
      open: router.answersOpenly(origin, name),
    });
  }

  /** Acknowledges before any work, since Discord allows three seconds, and acts only if that was in time. */
  private async reply(
    interaction: ChatInputCommandInteraction | ButtonInteraction,
    answer: () => Promise<Reply>,
    { open = false } = {},
  ): Promise<void> {
    void this.usernames.set(interaction.user.id, interaction.user.username);
    await interaction.deferReply({ flags: open ? undefined : MessageFlags.Ephemeral });
    const { card, reader } = await this.inTurn(answer);
    const { body, files: uploads } = await renderWithNames(card, reader, this.usernames);
    const files = [
      ...(card.picture ? [{ name: card.picture.name, attachment: await toPng(card.picture.svg) }] : []),
      ...uploads.map(({ name, data }) => ({ name, attachment: data })),
    ];
    await interaction.editReply({ embeds: body.embeds, components: body.components, files });
  }

  /**
   * Answers are worked out one after another, with a breath between them in which new commands are acknowledged. One
   * that only waits, for Valkey or a pod, holds the next up for a moment at most.
   */
  private inTurn(answer: () => Promise<Reply>): Promise<Reply> {
    const turn = this.queue;
    const work = turn.then(answer);
    const settled = Promise.allSettled([work]);
    this.queue = turn.then(() => whileAtWork(settled)).then(() => pause(2));
    return work;
  }
}

/** Until the work is done or seems to wait, which a thread with nothing to do shows better than a timer does. */
async function whileAtWork(work: Promise<object>): Promise<void> {
  const start = performance.eventLoopUtilization();
  for (let looks = 0; looks < 5 && performance.eventLoopUtilization(start).idle < 10; looks++)
    if (await within(10, work)) return;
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
