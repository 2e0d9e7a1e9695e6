import { MINUTE } from "../../util/duration.ts";
import { DiscordError, type Guild, InteractionType, snowflake } from "./guild.ts";
import { callbackBody, commandsBody, messageBody, threadBody } from "./payloads.ts";
import { Permission } from "./permission-bits.ts";
import { botMay } from "./permissions.ts";
import { type Call, inGuild, type Route, visible } from "./route.ts";
import { SERVER_ROUTES } from "./server-routes.ts";
import { channelJson, messageJson } from "./wire.ts";

function writable(guild: Guild, id: string): string {
  const channel = visible(guild, id);
  if (channel.isForum) throw new DiscordError(400, 40058, "Cannot send a message in a forum channel");
  if (!botMay(Permission.SendMessages, guild, channel)) throw new DiscordError(403, 50013, "Missing Permissions");
  return channel.id;
}

const mayReadHistory = (guild: Guild, id: string): boolean =>
  botMay(Permission.ReadMessageHistory, guild, visible(guild, id));

/** The part of Discord's REST API that the bot uses. A `*` is one segment of the path. */
const ROUTES: Readonly<Record<string, Route>> = {
  "GET /gateway/bot": ({ gatewayUrl }) => ({
    url: gatewayUrl,
    shards: 1,
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 },
  }),
  "GET /users/@me": ({ guild }) => guild.bot,
  ...SERVER_ROUTES,

  "PUT /applications/*/guilds/*/commands": ({ guild, body }, application_id, guild_id) => {
    inGuild(guild, guild_id);
    guild.commands = commandsBody.parse(body);
    guild.emit("change");
    return guild.commands.map((command) => ({ ...command, id: snowflake(), type: 1, application_id, guild_id }));
  },

  "POST /interactions/*/*/callback": ({ guild, body, files }, _, token) => {
    const interaction = guild.interactions.get(token);
    if (interaction?.reply ?? interaction?.choices ?? interaction?.modal)
      throw new DiscordError(400, 40060, "Interaction has already been acknowledged.");
    if (!interaction || Date.now() - interaction.createdAt > guild.answerTime)
      throw new DiscordError(404, 10062, "Unknown interaction");
    const { type, data } = callbackBody.parse(body);
    const { channel, user, text } = interaction;
    if (
      type === 9 &&
      (interaction.type === InteractionType.ModalSubmit || interaction.type === InteractionType.Autocomplete)
    )
      throw new Error("only a command or a button can be answered with a modal");
    if (type === 8) interaction.choices = data.choices;
    else if (type === 9) interaction.modal = data;
    else {
      const onlyFor = (data.flags ?? 0) & 64 ? user : undefined;
      interaction.reply = guild.post(channel, data, files, { thinking: type === 5, onlyFor, answers: { user, text } });
    }
  },
  "PATCH /webhooks/*/*/messages/@original": ({ guild, body, files }, _, token) => {
    const interaction = guild.interactions.get(token);
    if (!interaction?.reply) throw new DiscordError(404, 10015, "Unknown Webhook");
    if (Date.now() - interaction.createdAt > 15 * MINUTE) throw new DiscordError(401, 50027, "Invalid Webhook Token");
    return messageJson(guild.edit(interaction.reply, messageBody.parse(body), files), guild);
  },

  "GET /channels/*/messages": ({ guild, query }, id) => {
    if (!mayReadHistory(guild, id)) return [];
    const [after, before, limit] = [query.get("after"), query.get("before"), Number(query.get("limit") ?? 50)];
    const inRange = guild.messages
      .filter((message) => message.channel === guild.channel(id).id && !message.onlyFor)
      .filter((message) => BigInt(message.id) > BigInt(after ?? 0) && (!before || BigInt(message.id) < BigInt(before)));
    return (after ? inRange.slice(0, limit) : inRange.slice(-limit))
      .toReversed()
      .map((message) => messageJson(message, guild));
  },
  "POST /channels/*/messages": ({ guild, body, files }, id) => {
    const channel = writable(guild, id);
    const parsed = messageBody.parse(body);
    if (parsed.message_reference && !mayReadHistory(guild, id))
      throw new DiscordError(400, 160002, "Cannot reply without permission to read message history");
    const earlier = guild.messages.find(
      ({ nonce, sentAt }) => parsed.enforce_nonce && nonce === parsed.nonce && Date.now() - sentAt < 2 * MINUTE,
    );
    return messageJson(earlier ?? guild.post(channel, parsed, files), guild);
  },
  "POST /channels/*/messages/*/threads": ({ guild, body }, parent, id) => {
    guild.message(writable(guild, parent), id);
    if (guild.channels.some((channel) => channel.id === id))
      throw new DiscordError(400, 160004, "A thread has already been created for this message");
    const thread = { id, parent, name: threadBody.parse(body).name };
    guild.channels.push(thread);
    guild.emit("change");
    return channelJson(thread, guild);
  },
  "PATCH /channels/*/messages/*": ({ guild, body, files }, channel, id) =>
    messageJson(guild.edit(guild.message(writable(guild, channel), id), messageBody.parse(body), files), guild),
};

export function route(call: Call): unknown {
  for (const [pattern, handle] of Object.entries(ROUTES)) {
    const match = new RegExp(`^${pattern.replaceAll("*", "([^/]+)")}$`).exec(`${call.method} ${call.path}`);
    if (match) return handle(call, match[1] ?? "", match[2] ?? "", match[3] ?? "");
  }
  throw new DiscordError(404, 0, "404: Not Found");
}
