import { expect, onTestFinished, test, vi } from "vitest";
import { CardDelivery } from "../../src/chat/delivery.ts";
import { DiscordPlatform } from "../../src/chat/discord/platform.ts";
import { Postponed } from "../../src/chat/platform.ts";
import { SlackApi } from "../../src/chat/slack/api.ts";
import { SlackPlatform } from "../../src/chat/slack/platform.ts";
import { joined, user } from "../../src/locales/phrase.ts";
import { RateLimits } from "../../src/sandbox/slack/rate-limits.ts";
import { Store } from "../../src/store/store.ts";
import { until } from "../../src/system/time.ts";
import { note } from "../../src/views/card.ts";
import { log, startDiscord, startSlack } from "../support/gateway.ts";
import { useValkey } from "../support/valkey.ts";

// A worker stops counting with the others if Valkey is slow to answer, as it can be on a starved machine.
vi.mock("../../src/system/time.ts", async (original) => ({ ...(await original()), within: (_, work) => work }));

const valkeyUrl = useValkey("--databases", "100");
const reader = { language: "en", namespaces: [] };
const titled = (title, more) => ({ ...note("neutral", "Some words"), title, ...more });
const LOG = { name: "run.log", data: "step 1" };
const PICTURE = { name: "curve.png", svg: '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>' };
let databases = 0;

async function openStore(database = databases++) {
  const store = await Store.open(`${valkeyUrl()}/${database}`, { files: 2 ** 20 }, log);
  onTestFinished(() => store.close());
  return store;
}

/** A Slack, and workers that share a store. The usual `cardPace` is 2,000, and a smaller one eases the limits. */
async function workspace({ cardPace = 10, workers = 1 } = {}) {
  const { slack, access } = await startSlack();
  slack.workspace.processFile = async () => {};
  const [database, fatal, calls] = [databases++, [], []];
  slack.before = async ({ method, args }) => void calls.push({ method, args });
  const stores = await Promise.all(Array.from({ length: workers }, () => openStore(database)));
  const platforms = stores.map(
    (store) => new SlackPlatform(new SlackApi(access), store, cardPace, (reason) => fatal.push(reason)),
  );
  const deliveries = platforms.map((platform, at) => new CardDelivery(platform, stores[at].deliveries, log));
  const a = slack.visit("student-a", "group-a");
  const outgoing = (card, more) => ({ key: "card", channel: a.channel.id, reader, card, ...more });
  const show = (card, { worker = 0, ...more } = {}) => deliveries[worker % workers].deliver(outgoing(card, more));
  return {
    slack,
    a,
    fatal,
    calls,
    show,
    outgoing,
    platforms,
    store: stores[0],
    delivery: deliveries[0],
    /** Tries again after each failure, as a worker does. */
    insist: (...what) => until("the delivery", () => show(...what)),
    titles: () => slack.messages.flatMap((message) => slack.view(message).title ?? []),
    filesIn: (id) =>
      slack.messages.filter(({ thread }) => thread === id).flatMap(({ files }) => files.map(({ name }) => name)),
    failOnce: (failing, fault) => {
      let isSpent = false;
      slack.faultFor = ({ method }) => (method === failing && !isSpent && (isSpent = true) ? fault : undefined);
    },
  };
}

test("a card names its author without notifying, and a ping notifies in the channel itself", async () => {
  const { slack, a, show, calls } = await workspace();
  const card = note("good", joined(" ", user(a.member.id), "<!channel> @here <@U0OUTSIDER> https://a.example"));
  const replyTo = await show({ ...card, facts: [{ label: "By", value: card.sections[0].lines[0] }] });
  await show({ ...card, ping: a.member.id }, { key: "ping", replyTo });
  expect(a.messages.map(({ pinged }) => pinged)).toEqual([[], [a.member.id]]);
  expect(slack.view(a.messages[0]).text).toContain("student-a <!channel> @here <@U0OUTSIDER> https://a.example");
  expect(calls.at(-1).args).toMatchObject({ unfurl_links: "false", unfurl_media: "false" });
});

test("a card's log and its results go in its thread, once", async () => {
  const { slack, a, show, filesIn } = await workspace();
  const id = await show(titled("Running"));
  await show(titled("Finished", { files: [LOG, { name: "empty.txt", data: "" }] }));
  await show(titled("Finished again", { files: [LOG] }));
  await show(titled("Results", { files: [{ name: "out.csv", data: "1" }] }), { key: "results", replyTo: id });
  expect(filesIn(id)).toEqual(["run.log", "out.csv"]);
  expect(a.messages.map((message) => slack.view(message).title)).toEqual(["Finished again"]);
});

test.each([
  ["files.completeUploadExternal", "lose"],
  ["files.completeUploadExternal", "fail"],
  ["files.completeUploadExternal", "limit"],
  ["upload", "fail"],
])("when %s meets the fault %s, replies go ahead and the file arrives once", async (method, fault) => {
  const { delivery, outgoing, insist, failOnce, filesIn } = await workspace();
  const card = titled("Finished", { files: [LOG] });
  failOnce(method, fault);
  const { id, postponed } = await delivery.deliverAhead(outgoing(card));
  expect([postponed, await delivery.hasArrived("card")]).toEqual([expect.any(Postponed), false]);
  expect([await insist(card), filesIn(id), await delivery.hasArrived("card")]).toEqual([id, ["run.log"], true]);
});

test.each([["fail"], [{ error: "storage_limit_reached" }]])(
  "if uploads always meet %j, the card arrives and its thread says so",
  async (fault) => {
    const { slack, insist } = await workspace();
    slack.faultFor = ({ method }) => (method === "files.getUploadURLExternal" ? fault : undefined);
    const id = await insist(titled("Finished", { files: [LOG] }));
    expect(slack.messages.map((message) => slack.view(message))).toMatchObject([
      { title: "Finished" },
      { thread: id, text: expect.stringContaining("did not get through") },
    ]);
  },
);

test("a card does not wait for its picture, which is uploaded once and joins it when Slack is ready", async () => {
  const { slack, show, insist, titles } = await workspace();
  const processed = Promise.withResolvers();
  slack.workspace.processFile = () => processed.promise;
  const card = titled("Finished", { picture: PICTURE });
  for (const _ of ["uploads", "is too early"]) await expect(show(card)).rejects.toThrow(Postponed);
  expect(titles()).toEqual(["Finished"]);
  processed.resolve();
  await insist(card);
  await insist({ ...card, title: "Finished again" });
  expect(slack.messages.map(({ blocks }) => blocks.map(({ type }) => type))).toEqual([
    ["header", "rich_text", "image"],
  ]);
  expect(slack.workspace.files.size).toBe(1);
});

test("a picture that Slack never takes in a block goes in the thread", async () => {
  const { slack, insist, filesIn } = await workspace();
  slack.faultFor = ({ args }) => (args.blocks?.includes("slack_file") ? { error: "invalid_blocks" } : undefined);
  expect(filesIn(await insist(titled("Finished", { picture: PICTURE })))).toEqual(["curve.png"]);
});

test.each([
  ["in the channel", ({ show }) => show(titled("Second"), { key: "second" })],
  ["among results", ({ show }, replyTo) => show(titled("Second", { files: [] }), { key: "second", replyTo })],
  [
    "in a thread",
    ({ delivery, outgoing }, id) => delivery.deliverInThread(outgoing(titled("Second"), { key: "second" }), id, "it"),
  ],
])("a post %s whose reply is lost is not made twice", async (where, send) => {
  const bot = await workspace();
  const id = await bot.show(titled("First"));
  bot.failOnce("chat.postMessage", "lose");
  await expect(send(bot, id)).rejects.toThrow("500");
  await send(bot, id);
  expect([bot.titles(), await bot.delivery.hasArrived("second")]).toEqual([["First", "Second"], true]);
  expect(bot.slack.messages[1].thread).toBe(where === "in the channel" ? undefined : id);
});

test("of two workers that post the same card at once, one takes its message back", async () => {
  const { slack, a, platforms } = await workspace({ workers: 2 });
  const [both, arrived] = [Promise.withResolvers(), []];
  slack.before = () => (arrived.push(1) === 2 && both.resolve(), both.promise);
  const post = async (platform) => (await platform.draft(titled("Once"), reader)).post(a.channel.id, "nonce");
  const ids = await Promise.all(platforms.map(post));
  expect(a.messages.map(({ id }) => [id, id])).toEqual([ids]);
});

test("a deleted card is posted anew, with its files", async () => {
  const { slack, show, titles, filesIn } = await workspace();
  await show(titled("Finished", { files: [LOG] }));
  slack.delete(slack.messages[0]);
  const id = await show(titled("Finished again", { files: [LOG] }));
  expect([titles(), filesIn(id)]).toEqual([["Finished again"], ["run.log"]]);
});

test("a message of the other service counts as deleted", async () => {
  const { store, show, titles } = await workspace();
  const { discord, access } = await startDiscord();
  const there = discord.visit("student-a", "group-a");
  const onDiscord = new CardDelivery(new DiscordPlatform(access, () => {}), store.deliveries, log);
  const showOnDiscord = (title) =>
    onDiscord.deliver({ key: "card", channel: there.channel.id, reader, card: titled(title) });
  await showOnDiscord("Waiting");
  await show(titled("Running"));
  await showOnDiscord("Finished");
  expect([titles(), there.messages.map(({ embeds }) => embeds[0].title)]).toEqual([
    ["Running"],
    ["Waiting", "Finished"],
  ]);
});

test.each([
  ["is archived", { isArchived: true }],
  ["is private and lacks the bot", { members: [] }],
  ["is public and lacks the bot", { members: [], isPrivate: false }],
])("a channel that %s refuses, and is not asked again at once", async (_, state) => {
  const { a, show, calls, fatal } = await workspace();
  Object.assign(a.channel, state);
  expect([await show(titled("A")), await show(titled("B")), calls.length, fatal]).toEqual([
    undefined,
    undefined,
    1,
    [],
  ]);
});

test("a revoked token ends the bot, with the fix", async () => {
  const { slack, show, fatal } = await workspace();
  slack.botToken = "xoxb-another";
  await show(titled("A"));
  expect(fatal[0].message).toMatch(/SLACK_BOT_TOKEN \(invalid_auth\)/);
});

test("recent cards come oldest first with their latest titles, over several pages", async () => {
  const { slack, a, show, platforms } = await workspace();
  await show(titled("⏳ Waiting · run-a"));
  const first = await show(titled("▶️ Running · run-a"));
  for (let count = 0; count < 250; count++) slack.workspace.post(a.channel.id, { user: a.member.id, text: "chat" });
  await show(note("neutral", "No title"), { key: "note" });
  const second = await show(titled("⏳ Waiting · run-b"), { key: "other" });
  expect(await platforms[0].recentCards(a.channel.id)).toEqual([
    { id: first, title: "▶️ Running · run-a" },
    { id: second, title: "⏳ Waiting · run-b" },
  ]);
});

test("workers share a minute's edits: logs stop first, then stages, and the rest is left to final cards", async () => {
  const { slack, a, show, platforms } = await workspace({ cardPace: 2000, workers: 3 });
  slack.limits = new RateLimits();
  const id = await show(titled("Running"));
  async function editsAllowed(change, isLive) {
    const drafts = await Promise.all(platforms.map((platform) => platform.draft(titled("It"), reader, { isLive })));
    let count = 0;
    const stop = (error) => (error instanceof Postponed ? false : Promise.reject(error));
    while (await drafts[count % 3].edit(a.channel.id, id, change).catch(stop)) count++;
    return count;
  }
  const allowed = [
    await editsAllowed("progress", true),
    await editsAllowed("stage", true),
    await editsAllowed("stage"),
  ];
  expect([allowed, slack.limits.refused]).toEqual([[30, 10, 10], 0]);
  expect(await show(titled("Alert"), { key: "alert" })).toBeDefined();
});

test("a 429 on edits holds up no post, and the edit follows", async () => {
  const { slack, delivery, outgoing, show, insist, titles } = await workspace();
  const id = await show(titled("Running"));
  slack.faultFor = ({ method }) => (method === "chat.update" ? "limit" : undefined);
  expect(await delivery.deliverAhead(outgoing(titled("Finished")))).toEqual({ id, postponed: expect.any(Postponed) });
  await show(titled("Alert"), { key: "alert" });
  expect(titles()).toEqual(["Running", "Alert"]);
  slack.faultFor = () => undefined;
  await insist(titled("Finished"));
  expect(titles()).toEqual(["Finished", "Alert"]);
});

test("a post that meets a 429 counts as unsent, and needs no search", async () => {
  const { delivery, show, insist, failOnce, calls } = await workspace();
  failOnce("chat.postMessage", "limit");
  await expect(show(titled("A"))).rejects.toThrow(Postponed);
  expect(await delivery.wasSent("card")).toBe(false);
  await insist(titled("A"));
  expect(calls.map(({ method }) => method)).toEqual(["chat.postMessage", "chat.postMessage"]);
});

test("an alert goes out without Valkey", async () => {
  const { a, store, platforms, titles } = await workspace();
  store.close();
  await (await platforms[0].draft(titled("Valkey is down"), reader)).post(a.channel.id, "nonce");
  expect(titles()).toEqual(["Valkey is down"]);
});
