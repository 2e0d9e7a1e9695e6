import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Interaction,
  MessageFlags,
  type ModalSubmitInteraction,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { languageOf } from "../../locales/wording.ts";
import type { Usernames } from "../../store/usernames.ts";
import type { Logger } from "../../system/log.ts";
import { within } from "../../system/time.ts";
import { SECOND } from "../../util/duration.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import type { Origin } from "../origin.ts";
import type { CommandName, Reply, Router } from "../router.ts";
import { attachmentOf } from "./attachments.ts";
import { pressed } from "./button-id.ts";
import { clip } from "../clip.ts";
import { renderModal } from "./modal.ts";
import { type Repliable, Replies } from "./replies.ts";
import type { DiscordAccess } from "./rest.ts";
import { POSTING } from "./server.ts";
import { hasSuggestions, pickedValue } from "./suggested.ts";

export const STAFF_COMMAND = "gpu-admin";

export interface InteractionOptions {
  readonly access: DiscordAccess;
  readonly commands: readonly RESTPostAPIChatInputApplicationCommandsJSONBody[];
  readonly router: Router;
  readonly usernames: Usernames;
  readonly log: Logger;
}

/** Translates Discord's interactions for the router, and the router's replies for Discord. */
export class Interactions {
  private readonly options: InteractionOptions;
  private readonly replies: Replies;
  private readonly serially = oneAtATime();

  constructor(options: InteractionOptions) {
    this.options = options;
    this.replies = new Replies(options.access, options.usernames, options.log);
  }

  async answer(interaction: Interaction, roles: readonly string[]): Promise<void> {
    const origin = originOf(interaction, roles);
    if (interaction.isAutocomplete()) return this.suggest(interaction, origin);
    if (interaction.isChatInputCommand()) return this.command(interaction, origin);
    if (interaction.isModalSubmit()) return this.submitForm(interaction, origin);
    if (!interaction.isButton()) return;
    const { action, id } = pressed(interaction.customId);
    if (this.options.router.formOf(action)) return this.openForm(interaction, origin);
    await this.reply(
      interaction,
      origin,
      async () => this.replies.lateAnswer(interaction) ?? this.options.router.button(origin, action, id),
    );
  }

  /** A modal has to be the first response, so this neither defers nor waits for its turn. */
  private async openForm(interaction: ButtonInteraction, origin: Origin): Promise<void> {
    const { action, id } = pressed(interaction.customId);
    const opened = await this.options.router.openForm(origin, action, id);
    if ("card" in opened) return this.reply(interaction, origin, async () => opened);
    await interaction.showModal(renderModal(opened.form, { action, id: opened.id }, opened.reader));
  }

  private submitForm(interaction: ModalSubmitInteraction, origin: Origin): Promise<void> {
    const { action, id } = pressed(interaction.customId);
    const typed = interaction.fields.fields.map(
      (field, name) => [name, field.type === ComponentType.TextInput ? field.value : ""] as const,
    );
    return this.reply(interaction, origin, () =>
      this.options.router.submitForm(origin, action, id, Object.fromEntries(typed)),
    );
  }

  private async suggest(interaction: AutocompleteInteraction, origin: Origin): Promise<void> {
    const { name: option, value: typed } = interaction.options.getFocused(true);
    const asked = { ...commandNameOf(interaction), option, typed };
    const found = (await within(2 * SECOND, this.options.router.suggest(origin, asked))) ?? [];
    const choices = found.filter(({ value }) => value.length <= 100).slice(0, 25);
    await interaction.respond(choices.map(({ label, value }) => ({ name: clip(label, 100), value })));
  }

  private command(interaction: ChatInputCommandInteraction, origin: Origin): Promise<void> {
    const { router } = this.options;
    const asked = commandNameOf(interaction);
    const answer = async (): Promise<Reply> => router.command(origin, asked, await this.valuesOf(interaction, origin));
    return this.reply(interaction, origin, answer, { open: router.answersOpenly(origin, asked) });
  }

  private async valuesOf(interaction: ChatInputCommandInteraction, origin: Origin): Promise<Record<string, unknown>> {
    const { router, commands, access } = this.options;
    const { commandName, attachmentSizeLimit } = interaction;
    const { name, forStaff } = commandNameOf(interaction);
    const [top] = interaction.options.data;
    const { options = [] } = (interaction.options.getSubcommandGroup() ? top?.options?.[0] : top) ?? {};
    const values: Record<string, unknown> = {};
    for (const { name: option, value, attachment } of options) {
      const asked = { name, option, forStaff };
      if (attachment) values[option] = attachmentOf(attachment, attachmentSizeLimit, access.apiUrl);
      else if (hasSuggestions(commands, [commandName, ...name.split(" "), option]))
        values[option] = await pickedValue(String(value), (typed) =>
          router.suggest(origin, { ...asked, typed }).catch(() => []),
        );
      else values[option] = value;
    }
    return values;
  }

  /** Acknowledges before any work, since Discord allows three seconds, and acts only if that was in time. */
  private async reply(
    interaction: Repliable,
    origin: Origin,
    answer: () => Promise<Reply>,
    { open = false } = {},
  ): Promise<void> {
    void this.options.usernames.set(interaction.user.id, interaction.user.username);
    await interaction.deferReply({ flags: open ? undefined : MessageFlags.Ephemeral });
    await this.replies.fill(interaction, this.options.router.readerOf(origin, { open }), this.serially(answer));
  }
}

const commandNameOf = ({
  commandName,
  options,
}: ChatInputCommandInteraction | AutocompleteInteraction): CommandName => ({
  name: [options.getSubcommandGroup(), options.getSubcommand()].filter(Boolean).join(" "),
  forStaff: commandName === STAFF_COMMAND,
});

function originOf(
  { id, guildId, channel, channelId, user, locale, appPermissions }: Interaction,
  roles: readonly string[],
): Origin {
  return {
    request: id,
    server: guildId ?? "",
    channel: (channel?.isThread() ? channel.parentId : channelId) ?? "",
    thread: channel?.isThread() ? channel.id : undefined,
    user: user.id,
    language: languageOf(locale),
    roles,
    canPost: appPermissions.has(POSTING),
  };
}
