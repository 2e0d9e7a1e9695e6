import { expect, onTestFinished, test } from "vitest";
import { DiscordPlatform } from "../../src/chat/discord/platform.ts";
import { layoutFor } from "../../src/sandbox/course.ts";
import { RateLimits } from "../../src/sandbox/discord/rate-limits.ts";
import { DiscordStandIn } from "../../src/sandbox/discord/stand-in.ts";
import { Store } from "../../src/store/store.ts";
import { createLogger } from "../../src/system/log.ts";
import { note } from "../../src/views/card.ts";
import { useValkey } from "../support/valkey.ts";

const valkeyUrl = useValkey();
const reader = { language: "en", namespaces: [] };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Three workers, and a Discord with its rate limits. */
async function workers(database, groups = 1) {
  const discord = new DiscordStandIn(layoutFor(times(groups, (index) => ({ name: `group-${index}` }))));
  await discord.start();
  onTestFinished(() => discord.stop());
  discord.limits = new RateLimits();
  const open = () => Store.open(`${valkeyUrl()}/${database}`, { files: 2 ** 20 }, createLogger("silent"));
  const stores = await Promise.all(times(3, open));
  onTestFinished(() => stores.forEach((store) => store.close()));
  const platforms = stores.map((store) => new DiscordPlatform(discord, () => {}, store));
  async function post(index, text, { isLive, files } = {}) {
    const draft = await platforms[index % 3].draft({ ...note("neutral", text), files }, reader, { isLive });
    await draft.post(discord.visit("teacher", `group-${index % groups}`).channel.id, `${text}-${index}`);
  }
  return { discord, stores, post, shown: () => discord.guild.messages.map(({ embeds }) => embeds[0].description) };
}

test("three workers stay within a channel's limit, with files too", async () => {
  const { discord, post, shown } = await workers(0);
  const files = [{ name: "a.txt", data: "a" }];
  await post(0, "first");
  await Promise.all(times(13, (index) => post(index, "result", index % 2 ? { files } : {})));
  expect([shown().length, discord.limits.refused]).toEqual([14, 0]);
});

test("three workers stay within the overall limit", async () => {
  const { discord, post, shown } = await workers(1, 50);
  await Promise.all(times(150, (index) => post(index, "alert")));
  expect([shown().length, discord.limits.refused]).toEqual([150, 0]);
});

test("an alert overtakes the live cards of other workers", async () => {
  const { post, shown } = await workers(2);
  for (const index of [0, 1, 2, 3]) await post(index, "live", { isLive: true });
  const held = post(4, "held", { isLive: true });
  await post(5, "alert");
  await held;
  expect(shown().slice(4)).toEqual(["alert", "held"]);
});

test("an alert goes out without Valkey", async () => {
  const { stores, post, shown } = await workers(3);
  stores[0].close();
  await post(0, "alert");
  expect(shown()).toEqual(["alert"]);
});
