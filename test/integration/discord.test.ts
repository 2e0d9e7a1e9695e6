import { expect, onTestFinished, test, vi } from "vitest";
import { defineStaffCommand } from "../../commands/command.ts";
import { attachment, text } from "../../commands/options.ts";
import { readUploads } from "../../src/app/uploads.ts";
import { CardDelivery } from "../../src/chat/delivery.ts";
import { DiscordPlatform } from "../../src/chat/discord/platform.ts";
import { joined, user } from "../../src/locales/phrase.ts";
import { Permission } from "../../src/sandbox/discord/permission-bits.ts";
import { gatewayChannelJson, rolesJson } from "../../src/sandbox/discord/wire.ts";
import { transcript } from "../../src/sandbox/transcript.ts";
import { until } from "../../src/system/time.ts";
import { zip } from "../../src/system/zip.ts";
import { MINUTE } from "../../src/util/duration.ts";
import { mentions } from "../../src/util/mentions.ts";
import { note } from "../../src/views/card.ts";
import { commandOf, log, privateTo, startDiscord, startGateway } from "../support/gateway.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();
const reader = { language: "en", namespaces: [] };
const withFile = (size) => ({ ...note("good", "Here it is"), files: [{ name: "a.log", data: Buffer.alloc(size) }] });
const post = async (access, card, ...where) =>
  (await new DiscordPlatform(access, () => undefined).draft(card, reader)).post(...where);
const said = (message) => message.embeds[0].description;

/** A bot with one command, `/gpu it`, and a student to send it. */
async function botWith(handle, options) {
  const server = await startDiscord();
  await startGateway(server, valkeyUrl(), { commands: [commandOf("it", handle, options)] });
  return { discord: server.discord, a: server.discord.visit("student-a", "group-a") };
}

/** Holds uploads back, and lets the test move the clock. */
function slowUploads(discord) {
  const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
  discord.beforeUpload = () => (arrived.resolve(), released.promise);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  return { arrived: arrived.promise, release: released.resolve };
}

test("a mention in an embed has the member's username beside it, in a reply and on a card", async () => {
  const server = await startDiscord();
  const a = server.discord.visit("student-a", "group-a");
  const card = note("neutral", joined(" ", user(a.member.id), user("400000000000007777")));
  const store = await startGateway(server, valkeyUrl(), { commands: [commandOf("who", () => card)] });
  const expected = `<@${a.member.id}> (student-a) <@400000000000007777>`;
  expect((await a.command("who")).embeds[0].description).toBe(expected);

  const delivery = new CardDelivery(new DiscordPlatform(server.access, () => undefined, store), store.deliveries, log);
  await delivery.deliver({ key: "card", channel: a.channel.id, card, reader });
  await delivery.deliver({ key: "ping", channel: a.channel.id, card: { ...card, ping: a.member.id }, reader });
  expect(a.messages[0].embeds[0].description).toBe(expected);
  expect(a.messages[1].content).not.toContain("student-a");
});

const OFFERED = [
  { value: "run-bcdfgh", label: "run-bcdfgh · Running · lr · adam", name: "lr · adam" },
  { value: "run-jkmnpq", label: "run-jkmnpq · Running · run-bcdfgh · again", name: "run-bcdfgh · again" },
  { value: "cuda", label: "cuda · nvidia/cuda:12" },
  { value: "Robots", label: "Robots" },
];

test("a suggestion that arrives as its label stands for its value, and a name with a dot stays whole", async () => {
  const suggest = async (_, typed) => OFFERED.filter(({ value, name }) => mentions(typed, value, name));
  const { a } = await botWith(({ pick, free }) => note("good", pick ?? free), {
    pick: text("pick", suggest),
    free: text("free"),
  });
  for (const { name, value } of await a.suggest("it", "pick", ""))
    expect(said(await a.command("it", { pick: name }))).toBe(value);
  expect(said(await a.command("it", { pick: "run-zzzzzz · Finished · no longer offered" }))).toBe("run-zzzzzz");
  for (const pick of ["lr · adam", "run-bcdfgh · again", "lr · sgd", "Robots · 2"])
    expect(said(await a.command("it", { pick }))).toBe(pick);
  expect(said(await a.command("it", { free: OFFERED[0].label }))).toBe(OFFERED[0].label);
});

test.each([
  ["задача 1.py", "задача 1.py"],
  ["과제.tar.gz", "과제.tar.gz"],
  ["plain.cu", "plain.cu"],
  ["../up.py", "..up.py"],
  ["dir/in.py", "dirin.py"],
])("an attachment called %s reaches a command as %s", async (name, expected) => {
  const { a } = await botWith(({ file }) => note("good", file.name), { file: attachment("file") });
  expect(said(await a.command("it", { file: { name, data: Buffer.from("x") } }))).toBe(expected);
});

test.each([
  [20, "a.log"],
  [10, "a.log.gz"],
])("where Discord takes %i MiB, a reply carries 12 MiB as %s", async (mebibytes, name) => {
  const { a, discord } = await botWith(() => withFile(12 * 2 ** 20));
  discord.guild.uploadLimit = mebibytes * 2 ** 20;
  expect((await a.command("it")).files.map((file) => file.name)).toEqual([name]);
});

test.each([
  { limit: 20, name: "a.bin", size: 15, answer: /took 15 MiB/ },
  { limit: 20, name: "a.zip", size: 15, answer: /took 15 MiB/ },
  { limit: 8, name: "a.zip", size: 9, answer: /more than the 8.39 MB/ },
  { limit: 500, name: "a.bin", size: 25, answer: /more than the 25.2 MB/ },
])("where a member may attach $limit MiB, $name with $size MiB gets $answer", async ({ limit, name, size, answer }) => {
  const handle = async ({ file }) => {
    const [{ data }] = await readUploads(file, { files: 1 });
    return note("good", `took ${data.length / 2 ** 20} MiB`);
  };
  const { a, discord } = await botWith(handle, { file: attachment("file") });
  discord.guild.uploadLimit = limit * 2 ** 20;
  const file = { name: "a.bin", data: Buffer.alloc(size * 2 ** 20) };
  expect(said(await a.command("it", { file: name === "a.zip" ? { name, data: await zip([file]) } : file }))).toMatch(
    answer,
  );
});

test("a reply whose files Discord refuses comes without them, and says so", async () => {
  const { a, discord } = await botWith(() => withFile(1000));
  discord.guild.uploadLimit = 1;
  expect(transcript(await a.command("it"), discord.guild)).toMatch(/Here it is[^]*files did not get through/);
});

test("a reply that Discord refuses gives way to a short one", async () => {
  const { a, discord } = await botWith(() => note("good", "a forbidden word"));
  discord.guild.blockedWords = /forbidden/;
  expect(said(await a.command("it"))).toMatch(/could not show you the answer.*\/gpu status/s);
});

test("after a minute a reply says that the work goes on, and then gives way to the answer", async () => {
  const [started, work] = [Promise.withResolvers(), Promise.withResolvers()];
  const { a } = await botWith(() => (started.resolve(), work.promise));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const asked = a.command("it");
  await started.promise;
  vi.advanceTimersByTime(MINUTE);
  const reply = await asked;
  expect(said(reply)).toMatch(/still working.*ping you/);
  work.resolve(note("good", "done"));
  await until("the answer", () => said(reply) === "done", { timeout: 5000 });
});

test("an answer that outlasts its token is announced in the channel, and shown to its asker alone", async () => {
  const server = await startDiscord();
  const { guild } = server.discord;
  const handle = () => {
    for (const interaction of guild.interactions.values()) interaction.createdAt -= 16 * MINUTE;
    return note("good", "group-b is ready");
  };
  const slow = commandOf("slow", handle, {}, defineStaffCommand);
  await startGateway(server, valkeyUrl(), { staffCommands: [slow] });
  const [teacher, a] = ["teacher", "student-a"].map((name) => server.discord.visit(name, "group-a"));
  void teacher.command("gpu-admin slow").catch(() => undefined);

  const notice = await until("the notice", () => teacher.messages[0], { timeout: 5000 });
  expect(notice.pinged).toEqual([teacher.member.id]);
  expect(transcript(notice, guild)).not.toMatch(/group-b|slow/);
  const button = notice.components[0].components[0].custom_id;
  expect(said(await a.click(notice, button))).not.toContain("group-b");
  const answer = await teacher.click(notice, button);
  expect([said(answer), answer.onlyFor]).toEqual(["group-b is ready", teacher.member.id]);
});

test("without the right to read the history, a reply is posted as a plain message", async () => {
  const { discord, access } = await startDiscord();
  const a = discord.visit("student-a", "group-a");
  const card = await post(access, note("good", "card"), a.channel.id, "1");
  discord.guild.everyone &= ~Permission.ReadMessageHistory;
  await post(access, withFile(10), a.channel.id, "2", card);
  expect(a.messages[1]).toMatchObject({ replyTo: undefined, files: [{ name: "a.log" }] });
});

test("7 MB get three minutes to go up, while the channel's other messages pass them", async () => {
  const { discord, access } = await startDiscord();
  const a = discord.visit("student-a", "group-a");
  const { arrived, release } = slowUploads(discord);
  const upload = post(access, withFile(7e6), a.channel.id, "1");
  await arrived;
  await post(access, note("good", "alert"), a.channel.id, "2");
  await vi.advanceTimersByTimeAsync(3 * MINUTE);
  release();
  await upload;
  expect(a.messages.map(({ files }) => files.length)).toEqual([0, 1]);
}, 10_000);

test("files that never go up are given up, and their message says so", async () => {
  const { discord, access } = await startDiscord();
  const a = discord.visit("student-a", "group-a");
  const { arrived } = slowUploads(discord);
  const upload = post(access, withFile(7e6), a.channel.id, "1");
  await arrived;
  vi.advanceTimersByTime(5 * MINUTE);
  await upload;
  expect(a.messages.map((message) => transcript(message, discord.guild))).toEqual([
    expect.stringMatching(/Here it is[^]*files did not get through/),
  ]);
}, 10_000);

const MANAGE_SERVER = 1n << 5n;
const doctor = commandOf("doctor", () => note("good", "well"), {}, defineStaffCommand);
const offers = (visitor) =>
  visitor.command("gpu-admin doctor").then(
    () => true,
    (error) => (expect(error.message).toMatch(/no command/), false),
  );

test.each([
  { name: "administrators", permissions: Permission.Administrator, shown: false },
  { name: "managers of the server", permissions: MANAGE_SERVER, shown: false },
  { name: "no different from students", permissions: 0n, shown: true },
])("where staff are $name, they have /gpu-admin, and students see it: $shown", async ({ permissions, shown }) => {
  const server = await startDiscord();
  const { discord } = server;
  const role = discord.guild.roles.find(({ name }) => name === "staff");
  role.permissions = permissions;
  discord.guild.members.push({ id: "400000000000000092", name: "assistant", roles: [role.id] });
  await startGateway(server, valkeyUrl(), { staffCommands: [doctor] });
  const assistant = discord.visit("assistant", "staff");
  expect([await offers(assistant), await offers(discord.visit("student-a", "group-a"))]).toEqual([true, shown]);

  role.permissions = 0n;
  const changed = rolesJson(discord.guild).find(({ id }) => id === role.id);
  discord.socket.dispatch("GUILD_ROLE_UPDATE", { guild_id: discord.guild.id, role: changed });
  await expect.poll(() => offers(assistant), { timeout: 5000 }).toBe(true);
});

test("without a staff role, /gpu-admin is hidden until the staff channel admits more than administrators", async () => {
  const server = await startDiscord({ staff: { channel: "200000000000009000" } });
  const { discord } = server;
  const { guild } = discord;
  const [teacher, helper] = ["teacher", "visitor"].map((name) => discord.visit(name, "staff"));
  teacher.channel.overwrites = privateTo(guild, guild.bot.id);
  await startGateway(server, valkeyUrl(), { staffCommands: [doctor] });
  expect([await offers(teacher), await offers(discord.visit("student-a", "group-a"))]).toEqual([true, false]);

  teacher.channel.overwrites = privateTo(guild, guild.bot.id, helper.member.id);
  discord.socket.dispatch("CHANNEL_UPDATE", gatewayChannelJson(teacher.channel, guild));
  await expect.poll(() => offers(helper), { timeout: 5000 }).toBe(true);
});
