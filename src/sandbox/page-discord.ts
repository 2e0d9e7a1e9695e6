import { z } from "zod";
import { within } from "../system/time.ts";
import { SECOND } from "../util/duration.ts";
import { STAFF } from "./course.ts";
import type { Channel, Guild, Message } from "./discord/guild.ts";
import { modal, subcommandsOf } from "./discord/payloads.ts";
import { Permission } from "./discord/permission-bits.ts";
import { may } from "./discord/permissions.ts";
import type { DiscordStandIn } from "./discord/stand-in.ts";
import { optionValues, type PageChannel, type PageChat, pageFiles, type PlacedMessage, where } from "./page-chat.ts";

export type DiscordMessage = Omit<Message, "files"> & PlacedMessage;

const action = z.discriminatedUnion("type", [
  where.extend({ type: z.literal("command"), name: z.string(), values: optionValues }),
  where.extend({ type: z.literal("click"), message: z.string(), button: z.string() }),
  where.extend({ type: z.literal("submit"), modal, values: z.record(z.string(), z.string()) }),
  where.extend({ type: z.literal("suggest"), name: z.string(), option: z.string(), typed: z.string() }),
]);

export function discordPage(discord: DiscordStandIn): PageChat<DiscordMessage> {
  const { guild } = discord;
  return {
    channels: () => guild.channels.map((channel) => pageChannel(channel, guild)),
    members: () => guild.members.map(({ id, name, nickname = name, locale }) => ({ id, name: nickname, locale })),
    commands: () => subcommandsOf(guild.commands),
    messages: () =>
      guild.messages.map((message) => ({
        ...message,
        places: [message.channel],
        version: message.thinking ? "thinking" : String(message.edits),
        files: pageFiles(message.id, message.files),
      })),
    file: (id, index) => guild.messages.find((message) => message.id === id)?.files[index],
    act: (asked) => act(discord, action.parse(asked)),
  };
}

function pageChannel(channel: Channel, guild: Guild): PageChannel {
  const { id, name, parent, overwrites } = channel;
  const role = guild.roles.find((one) => one.name === name)?.id;
  const host = guild.members.find(({ roles }) => (role ? roles.includes(role) : roles.length === 0));
  return {
    id,
    name,
    parent,
    isStaff: id === STAFF.channel,
    viewers: guild.members.filter((member) => may(member, Permission.ViewChannel, guild, channel)).map((one) => one.id),
    host: (overwrites ?? parent) ? undefined : host?.id,
  };
}

async function act(discord: DiscordStandIn, asked: z.infer<typeof action>): Promise<unknown> {
  const visitor = discord.visit(asked.member, asked.channel);
  if (asked.type === "suggest") return visitor.suggest(asked.name, asked.option, asked.typed);
  const message = asked.type === "click" && discord.messages.find(({ id }) => id === asked.message);
  // What Discord's client would refuse is refused at once. The answer may take minutes, and comes as a message.
  if (asked.type === "command") await within(1, visitor.command(asked.name, asked.values));
  if (asked.type === "submit") await within(1, visitor.submit(asked.modal, asked.values));
  // A modal is no message, so it goes back to the page that pressed the button, within the time that Discord allows.
  const answer = message && (await within(3 * SECOND, visitor.click(message, asked.button)));
  return answer && "custom_id" in answer ? { modal: answer } : undefined;
}
