import { expect, test } from "vitest";
import { defineCommand } from "../../src/chat/command.ts";
import { Courier } from "../../src/chat/courier.ts";
import { Channels } from "../../src/discord/channels.ts";
import { joined, user } from "../../src/locales/phrase.ts";
import { note } from "../../src/views/card.ts";
import { log, startDiscord, startGateway } from "../support/gateway.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();
const reader = { language: "en", namespaces: [] };
const command = (name, handle, options = {}) => defineCommand({ name, description: name, options, handle });

test("a mention in an embed has the member's username beside it, in a reply and on a card", async () => {
  const server = await startDiscord();
  const a = server.discord.visit("student-a", "group-a");
  const card = note("neutral", joined(" ", user(a.member.id), user("400000000000007777")));
  const store = await startGateway(server, valkeyUrl(), { commands: [command("who", () => card)] });
  const expected = `<@${a.member.id}> (student-a) <@400000000000007777>`;
  expect((await a.command("who")).embeds[0].description).toBe(expected);

  const courier = new Courier(new Channels(server.access, () => undefined), store.deliveries, log, store.usernames);
  await courier.deliver({ key: "card", channel: a.channel.id, card, reader });
  await courier.deliver({ key: "ping", channel: a.channel.id, card: { ...card, ping: a.member.id }, reader });
  expect(a.messages[0].embeds[0].description).toBe(expected);
  expect(a.messages[1].content).not.toContain("student-a");
});
