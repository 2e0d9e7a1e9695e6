import { randomBytes } from "node:crypto";
import { until } from "../../system/time.ts";
import { type ChatVisitor, commandLine, named, type OptionValues, PATIENCE, pathOf } from "../chat.ts";
import {
  type Channel,
  type Guild,
  InteractionType,
  type Member,
  type Message,
  type PendingInteraction,
  snowflake,
} from "./guild.ts";
import { type Choices, type Modal, subcommandsOf } from "./payloads.ts";
import { Permission } from "./permission-bits.ts";
import { botMember, may, mayUse, permissionsOf } from "./permissions.ts";
import type { GatewaySocket } from "./socket.ts";
import { channelJson, fileNameJson, messageJson } from "./wire.ts";

const OptionType = { Integer: 4, Boolean: 5, Attachment: 11 };

interface Server {
  readonly guild: Guild;
  readonly socket: GatewaySocket;
  /** Where attachments are served. */
  readonly origin: string;
}

const finishedReply = ({ reply }: PendingInteraction): Message | undefined => (reply?.thinking ? undefined : reply);

/** What one member does in one channel, as Discord's own client would send it. */
export class Visitor implements ChatVisitor {
  readonly member: Member;
  readonly channel: Channel;
  readonly guild: Guild;
  private readonly socket: GatewaySocket;
  private readonly origin: string;

  constructor({ guild, socket, origin }: Server, member: string, channel: string) {
    this.origin = origin;
    this.guild = guild;
    this.socket = socket;
    this.member = named(guild.members, member);
    this.channel = named(guild.channels, channel);
  }

  get messages(): Message[] {
    return this.guild.messages.filter(({ channel, onlyFor }) => channel === this.channel.id && !onlyFor);
  }

  async command(name: string, values: OptionValues = {}): Promise<Message> {
    const text = commandLine(name, values);
    const missing = this.optionsOf(name).find((option) => option.required && !(option.name in values));
    if (missing) throw new Error(`The option "${missing.name}" is required.`);
    return this.replyTo(this.interact(InteractionType.Command, text, { data: this.commandData(name, values) }));
  }

  async click(message: Message, customId: string): Promise<Message | Modal> {
    const label = message.components
      .flatMap((row) => row.components)
      .find((button) => button.custom_id === customId)?.label;
    const payload = { message: messageJson(message, this.guild), data: { component_type: 2, custom_id: customId } };
    const interaction = this.interact(InteractionType.Button, label ?? customId, payload);
    return until(
      `the bot's answer to ${interaction.text}`,
      () => interaction.modal ?? finishedReply(interaction),
      PATIENCE,
    );
  }

  /** Submits a modal with these fields changed, and the others as the bot filled them in. */
  async submit(
    { custom_id, title, components }: Modal,
    changes: Readonly<Record<string, string>> = {},
  ): Promise<Message> {
    const unknown = Object.keys(changes).find(
      (name) => !components.some(({ component }) => component.custom_id === name),
    );
    if (unknown) throw new Error(`The form has no field "${unknown}".`);
    const fields = components.map(({ type, label, component: input }, index) => {
      const typed = changes[input.custom_id] ?? input.value ?? "";
      // A browser drops the line breaks of a one-line field, and makes all others line feeds.
      const value = typed.replaceAll(/\r\n?|\n/g, input.style === 1 ? "" : "\n");
      if (input.required && !value) throw new Error(`The field "${label}" is required.`);
      if (value.length > input.max_length)
        throw new Error(`The field "${label}" takes ${input.max_length} characters.`);
      return {
        type,
        id: 2 * index + 1,
        component: { type: input.type, id: 2 * index + 2, custom_id: input.custom_id, value },
      };
    });
    return this.replyTo(this.interact(InteractionType.ModalSubmit, title, { data: { custom_id, components: fields } }));
  }

  async suggest(name: string, option: string, typed: string): Promise<Choices> {
    const interaction = this.interact(InteractionType.Autocomplete, "", {
      data: this.commandData(name, { [option]: typed }, option),
    });
    return until("suggestions", () => interaction.choices, { timeout: this.guild.answerTime, interval: 10 });
  }

  private optionsOf(name: string): { name: string; type: number; required?: boolean | null }[] {
    const full = pathOf(name).join(" ");
    const subcommand = subcommandsOf(this.guild.commands).find((one) => one.name === full);
    if (!subcommand || !mayUse(this.member, full.split(" ")[0] ?? "", this.guild, this.channel))
      throw new Error(`There is no command "/${full}".`);
    return subcommand.options;
  }

  private commandData(name: string, values: OptionValues, focused?: string): object {
    const attachments: Record<string, object> = {};
    const options = Object.entries(values).map(([option, value]) => {
      const type = this.optionsOf(name).find((known) => known.name === option)?.type;
      if (!type) throw new Error(`"${name}" has no option "${option}".`);
      if ((type === OptionType.Attachment) !== (typeof value === "object"))
        throw new Error(`The option "${option}" takes ${typeof value === "object" ? "no" : "a"} file.`);
      if (typeof value !== "object")
        return {
          name: option,
          type,
          value: typedAs(type, option, String(value)),
          focused: option === focused || undefined,
        };
      if (value.data.length > this.guild.uploadLimit) throw new Error(`"${value.name}" is larger than Discord takes.`);
      const id = snowflake();
      this.guild.attachments.set(id, value);
      const url = `${this.origin}/attachments/${id}/${encodeURIComponent(value.name)}`;
      attachments[id] = { id, ...fileNameJson(value.name), size: value.data.length, url, proxy_url: url };
      return { name: option, type, value: id };
    });
    const [parent, child, leaf] = pathOf(name);
    return {
      id: snowflake(),
      name: parent,
      type: 1,
      guild_id: this.guild.id,
      options: [
        leaf
          ? { name: child, type: 2, options: [{ name: leaf, type: 1, options }] }
          : { name: child, type: 1, options },
      ],
      resolved: { attachments },
    };
  }

  private interact(type: number, text: string, payload: object): PendingInteraction {
    if (!this.socket.connected) throw new Error("The bot is offline.");
    const { guild, member, channel } = this;
    if (!may(member, Permission.ViewChannel, guild, channel))
      throw new Error(`${member.name} cannot see #${channel.name}.`);
    const interaction = {
      type,
      id: snowflake(),
      token: randomBytes(24).toString("hex"),
      channel: channel.id,
      user: member.id,
      text,
      createdAt: Date.now(),
    };
    guild.interactions.set(interaction.token, interaction);
    this.socket.dispatch("INTERACTION_CREATE", {
      ...payload,
      type,
      id: interaction.id,
      token: interaction.token,
      version: 1,
      application_id: guild.bot.id,
      guild_id: guild.id,
      channel_id: channel.id,
      channel: channelJson(channel, guild),
      member: {
        user: { id: member.id, username: member.name, discriminator: "0", avatar: null },
        roles: member.roles,
        permissions: String(permissionsOf(member, guild, channel)),
      },
      locale: member.locale ?? "en-US",
      app_permissions: String(permissionsOf(botMember(guild), guild, channel)),
      attachment_size_limit: guild.uploadLimit,
      entitlements: [],
      authorizing_integration_owners: { 0: guild.id },
    });
    return interaction;
  }

  private replyTo(interaction: PendingInteraction): Promise<Message> {
    return until(`the bot's answer to ${interaction.text}`, () => finishedReply(interaction), PATIENCE);
  }
}

function typedAs(type: number, option: string, text: string): string | number | boolean {
  if (type === OptionType.Integer && !/^-?\d+$/.test(text))
    throw new Error(`The option "${option}" takes a whole number.`);
  if (type === OptionType.Boolean && !/^(true|false)$/i.test(text))
    throw new Error(`The option "${option}" takes True or False.`);
  return type === OptionType.Integer ? Number(text) : type === OptionType.Boolean ? /true/i.test(text) : text;
}
