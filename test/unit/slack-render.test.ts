import * as fc from "fast-check";
import { expect, test } from "vitest";
import { render } from "../../src/chat/slack/render.ts";
import { code, joined, time, user } from "../../src/locales/phrase.ts";
import { LANGUAGES } from "../../src/locales/wording.ts";
import { messageBlocks } from "../../src/sandbox/slack/blocks.ts";
import { note } from "../../src/views/card.ts";
import { shellGuide } from "../../src/views/exec.ts";
import { run } from "../support/builders.ts";

const reader = { language: "en", namespaces: [] };
const usernames = { get: async (id) => ({ U1: "ada", U2: "grace" })[id] };
const bodyOf = ({ blocks }) => blocks.find(({ type }) => type === "rich_text").elements;
const lineOf = async (line, options) => bodyOf(await render(note("neutral", line), reader, options))[0].elements;
const partsOf = (value) =>
  typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];

const pieces = [
  ...'`*_~"&<>\\\n\0 a한'.split(""),
  "😀",
  "```",
  "@here",
  "<!channel>",
  "<@U1>",
  "https://a.example/",
  "\u001b[31m",
];
const nasty = fc.string({
  unit: fc.constantFrom(...pieces, ...["x", "&", "한", '"', "😀"].map((one) => one.repeat(400))),
  maxLength: 20,
});
const span = fc.oneof(nasty, nasty.map(code), fc.constant(user("U1")), fc.constant(time(1_800_000_000_000)));
const text = fc.array(span, { maxLength: 4 }).map((spans) => joined("", ...spans));
const anyCard = fc.record({
  tone: fc.constantFrom("neutral", "waiting", "active", "good", "bad"),
  title: text,
  sections: fc.array(fc.record({ heading: text, lines: fc.array(text, { maxLength: 5 }), block: nasty }), {
    maxLength: 6,
  }),
  facts: fc.array(fc.record({ label: text, value: text }), { maxLength: 12, size: "max" }),
  buttons: fc.array(
    fc.record({ action: fc.constant("fix"), id: fc.string({ maxLength: 90, size: "max" }), label: text }),
    {
      maxLength: 30,
      size: "max",
    },
  ),
});

test("any card fits Slack's limits and pings nobody", async () => {
  await fc.assert(
    fc.asyncProperty(anyCard, async (card) => {
      const { text: summary, blocks } = await render(card, reader);
      const parts = partsOf(blocks);
      expect(messageBlocks.safeParse(JSON.parse(JSON.stringify(blocks))).error).toBeUndefined();
      expect(summary.length).toBeLessThan(4000);
      expect(Buffer.byteLength(JSON.stringify(blocks))).toBeLessThan(12_000);
      expect(JSON.stringify([summary, blocks])).not.toMatch(/\\u001b|\\u0000|(?<!\\)\\ud[89a-f]/);
      expect(parts.filter(({ type }) => ["user", "broadcast", "usergroup"].includes(type))).toEqual([]);
      const markup = parts.filter(({ type }) => type === "mrkdwn");
      expect(markup.filter(({ verbatim }) => !verbatim)).toEqual([]);
      for (const parsed of [summary, ...markup.map((field) => field.text)])
        expect(parsed).not.toMatch(/<(?!!date\^)|@here/);
    }),
    { seed: 19, numRuns: 150 },
  );
});

test("users' text stays as it was typed, and an address in it is a link", async () => {
  expect(await lineOf(joined(" ", "*a* <!here> see https://a.example/x_y.", code("`b` &")))).toEqual([
    { type: "text", text: "*a* <!here> see " },
    { type: "link", url: "https://a.example/x_y" },
    { type: "text", text: "." },
    { type: "text", text: " " },
    { type: "text", text: "`b` &", style: { code: true } },
  ]);
});

test("a time is left to the reader's client, in a line and in a fact", async () => {
  const at = time(1_800_000_000_000);
  const rendered = await render({ ...note("neutral", at), facts: [{ label: "Ends", value: at }] }, reader);
  expect(bodyOf(rendered)[0].elements).toMatchObject([{ type: "date", timestamp: 1_800_000_000 }]);
  expect(rendered.blocks[1].fields[0].text).toBe(
    "*Ends*\n<!date^1800000000^{time} {date_short_pretty}|2027-01-15 08:00 UTC>",
  );
});

test.each([
  ["a card", {}, {}, "ada by grace"],
  ["a ping", { ping: "U1" }, {}, "<@U1> by grace"],
  ["a private reply", {}, { isPrivate: true }, "<@U1> by <@U2>"],
])("%s mentions only whom it may", async (_, more, options, expected) => {
  const card = { ...note("neutral", joined(" ", user("U1"), "by", user("U2"))), ...more };
  const rendered = await render(card, reader, { usernames, ...options });
  const line = bodyOf(rendered)[0].elements.map((element) => element.text ?? `<@${element.user_id}>`);
  expect([rendered.text, line.join("")]).toEqual([expected, expected]);
});

test.each([
  ["bad", "Node down", "🔴 Node down"],
  ["good", "✅ Finished", "✅ Finished"],
  ["neutral", "Quota", "Quota"],
])("a %s card titled %j shows its tone once", async (tone, title, expected) => {
  expect((await render({ tone, title, sections: [] }, reader)).blocks[0].text.text).toBe(expected);
});

test("sections that do not fit come whole in a file, and those that fit need none", async () => {
  const lines = Array.from({ length: 900 }, (_, index) => `line number ${index}`);
  const filesOf = async (some) => (await render({ ...note("neutral", ...some), overflow: "all.txt" }, reader)).files;
  expect(await filesOf(lines.slice(0, 100))).toEqual([]);
  expect((await filesOf(lines)).map(({ name, data }) => [name, String(data).includes("line number 899")])).toEqual([
    ["all.txt", true],
  ]);
});

test("two buttons of one action differ in their ids, and carry what they act on", async () => {
  const buttons = ["run-a", "run-b"].map((id) => ({ action: "logs", id, label: "Logs" }));
  expect((await render({ ...note("neutral", "Two"), buttons }, reader)).blocks[1].elements).toMatchObject([
    { action_id: "logs:0", value: "run-a" },
    { action_id: "logs:1", value: "run-b" },
  ]);
});

test.each(LANGUAGES)("in %s, a dev shell's guide sends its reader to the channel", async (language) => {
  const { blocks } = await render(shellGuide(run()), { ...reader, language });
  expect(JSON.stringify(blocks)).toMatch(/in the channel|en el canal|в канале|채널에서/);
});
