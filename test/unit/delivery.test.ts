import { expect, test } from "vitest";
import { CardRateLimiter } from "../../src/chat/card-rate-limiter.ts";
import { CardDelivery } from "../../src/chat/delivery.ts";
import { DiscordPlatform } from "../../src/chat/discord/platform.ts";
import { MessageRefused, Postponed } from "../../src/chat/platform.ts";
import { createLogger } from "../../src/system/log.ts";
import { MINUTE } from "../../src/util/duration.ts";
import { run } from "../support/builders.ts";

/** A chat service of one channel. `afterPost` runs once it has taken a message, and before it answers. */
function chat() {
  const service = { messages: new Map(), requests: 0, afterPost: () => {} };
  const platform = {
    draft: async ({ title }) => ({
      title,
      content: title,
      signature: title,
      async post() {
        const id = String(++service.requests);
        service.messages.set(id, title);
        service.afterPost();
        return id;
      },
      edit: async (_, id) => (service.requests++, service.messages.has(id) && Boolean(service.messages.set(id, title))),
    }),
    findPost: async (_, signature) => [...service.messages].find(([, title]) => title === signature)?.[0],
  };
  const stored = new Map();
  const records = { get: async (key) => stored.get(key), set: async (key, record) => void stored.set(key, record) };
  const delivery = new CardDelivery(platform, records, createLogger("silent"));
  return Object.assign(service, {
    show: (title, options) => delivery.deliver({ key: "it", channel: "1", card: { title }, ...options }),
    shown: () => [...service.messages.values()],
  });
}

test("a card is posted once, edited when it changes, and not sent when it does not", async () => {
  const service = chat();
  for (const title of ["waiting", "waiting", "running", "running"]) await service.show(title);
  expect([service.shown(), service.requests]).toEqual([["running"], 2]);
});

test("a post whose answer was lost is found again", async () => {
  const service = chat();
  service.afterPost = () => expect.fail("the connection broke");
  await expect(service.show("waiting")).rejects.toThrow("broke");
  await service.show("running");
  expect(service.shown()).toEqual(["running"]);
});

test("a card that was deleted is posted anew, unless it is old news", async () => {
  const service = chat();
  await service.show("waiting");
  service.messages.clear();
  await service.show("running", { editOnly: true });
  expect(service.shown()).toEqual([]);
  await service.show("running");
  expect(service.shown()).toEqual(["running"]);
});

test("a channel that refuses is not asked again at once", async () => {
  const service = chat();
  service.afterPost = () => {
    throw new MessageRefused("Missing Access");
  };
  expect([await service.show("waiting"), await service.show("running"), service.requests]).toEqual([
    undefined,
    undefined,
    1,
  ]);
});

test("a change that may not go yet leaves the card as it is", async () => {
  const [service, asked] = [chat(), []];
  await service.show("waiting");
  await service.show("running", { mayGo: async (change) => void asked.push(change) });
  expect([service.shown(), asked]).toEqual([["waiting"], ["stage"]]);
});

test.each([
  ["a young card's log", 10, "progress", ["1:progress", 4000]],
  ["an old card's log", 90, "progress", ["run-bcdfgh", 30 * MINUTE]],
  ["an old card's stage", 90, "stage", ["1:stage", 2000]],
])("%s has its own pace", async (_, minutes, change, expected) => {
  const taken = [];
  const store = { rateLimiter: { take: async (lane, __, { gap }) => (taken.push(lane, gap), 0) } };
  const platform = new DiscordPlatform({ token: "none", apiUrl: "http://127.0.0.1:1" }, () => {});
  const limiter = new CardRateLimiter(platform, {
    store,
    settings: { timing: { cardPace: 2000, logRefresh: 15_000 } },
  });
  await limiter.mayGo({ ...run({}, { phase: "running" }), submittedAt: Date.now() - minutes * MINUTE }, change);
  expect(taken).toEqual(expected);
});

test("a job that the service postpones is woken again, and any other failure is passed on", async () => {
  const woken = Promise.withResolvers();
  const limiter = new CardRateLimiter({}, { store: { noticeQueue: { wake: async (id) => woken.resolve(id) } } });
  await limiter.retrying("run-a", () => Promise.reject(new Postponed(1)));
  expect(await woken.promise).toBe("run-a");
  await expect(limiter.retrying("run-a", () => Promise.reject(new Error("broke")))).rejects.toThrow("broke");
});
