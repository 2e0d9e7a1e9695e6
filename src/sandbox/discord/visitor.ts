import { randomBytes } from "node:crypto";
import { until } from "../../support/time.ts";
import { type Channel, type Guild, type Member, type Message, type PendingInteraction, snowflake } from "./guild.ts";
import { type Choices, UPLOAD_BYTES } from "./payloads.ts";
import type { GatewaySocket } from "./socket.ts";
import { channelJson, messageJson, permissionsIn } from "./wire.ts";

const InteractionType = { Command: 2, Button: 3, Autocomplete: 4 };
const INTEGER = 4;

export type OptionValues = Readonly<Record<string, string | number>>;

const pathOf = (name: string): string[] => (name.includes(" ") ? name.split(" ") : ["gpu", name]);

/** What one member does in one channel, as Discord's own client would send it. */
export class Visitor {
  readonly member: Member;
  readonly channel: Channel;
  private readonly guild: Guild;
  private readonly socket: GatewaySocket;

  constructor(guild: Guild, socket: GatewaySocket, member: string, channel: string) {
    this.guild = guild;
    this.socket = socket;
    this.member = named(guild.members, member);
    this.channel = named(guild.channels, channel);
  }

  /** The messages that everyone in the channel sees. */
  get messages(): Message[] {
    return this.guild.messages.filter(({ channel, onlyFor }) => channel === this.channel.id && !onlyFor);
  }

  /** Sends `/gpu NAME` or, given a full name such as `gpu-admin doctor`, that, and resolves with the bot's reply. */
  async command(name: string, values: OptionValues = {}): Promise<Message> {
    const text = [
      `/${pathOf(name).join(" ")}`,
      ...Object.entries(values).map(([option, value]) => `${option}:${value}`),
    ].join(" ");
    const missing = this.optionsOf(name).find((option) => option.required && !(option.name in values));
    if (missing) throw new Error(`The option "${missing.name}" is required.`);
    return this.replyTo(this.interact(InteractionType.Command, text, { data: this.commandData(name, values) }));
  }

  async click(message: Message, customId: string): Promise<Message> {
    const label = message.components
      .flatMap((row) => row.components)
      .find((button) => button.custom_id === customId)?.label;
    const payload = { message: messageJson(message, this.guild), data: { component_type: 2, custom_id: customId } };
    return this.replyTo(this.interact(InteractionType.Button, label ?? customId, payload));
  }

  async suggest(name: string, option: string, typed: string): Promise<Choices> {
    const interaction = this.interact(InteractionType.Autocomplete, "", {
      data: this.commandData(name, { [option]: typed }, option),
    });
    return until("suggestions", () => interaction.choices, { timeout: 3000, interval: 10 });
  }

  private optionsOf(name: string): { name: string; type: number; required?: boolean | null }[] {
    const [parent, child] = pathOf(name);
    const subcommand = this.guild.commands
      .find((one) => one.name === parent)
      ?.options.find((one) => one.name === child);
    if (!subcommand) throw new Error(`There is no command "/${parent} ${child}".`);
    return subcommand.options;
  }

  private commandData(name: string, values: OptionValues, focused?: string): object {
    const options = Object.entries(values).map(([option, value]) => {
      const type = this.optionsOf(name).find((known) => known.name === option)?.type;
      if (!type) throw new Error(`"${name}" has no option "${option}".`);
      if (type === INTEGER && !/^-?\d+$/.test(String(value)))
        throw new Error(`The option "${option}" takes a whole number.`);
      return {
        name: option,
        type,
        value: type === INTEGER ? Number(value) : String(value),
        focused: option === focused || undefined,
      };
    });
    const [parent, child] = pathOf(name);
    return {
      id: snowflake(),
      name: parent,
      type: 1,
      guild_id: this.guild.id,
      options: [{ name: child, type: 1, options }],
    };
  }

  private interact(type: number, text: string, payload: object): PendingInteraction {
    if (!this.socket.connected) throw new Error("The bot is offline.");
    const { guild, member, channel } = this;
    const interaction = {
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
        permissions: "0",
      },
      locale: "en-US",
      app_permissions: permissionsIn(channel),
      attachment_size_limit: UPLOAD_BYTES,
      entitlements: [],
      authorizing_integration_owners: { 0: guild.id },
    });
    return interaction;
  }

  private replyTo(interaction: PendingInteraction): Promise<Message> {
    const finished = (): Message | undefined => (interaction.reply?.thinking ? undefined : interaction.reply);
    return until(`the bot's answer to ${interaction.text}`, finished, { timeout: 20_000, interval: 10 });
  }
}

function named<T extends { id: string; name: string }>(items: readonly T[], wanted: string): T {
  const item = items.find(({ id, name }) => id === wanted || name === wanted);
  if (!item) throw new Error(`The sandbox has no "${wanted}".`);
  return item;
}
