import * as fc from "fast-check";
import { expect, test } from "vitest";
import { handlers } from "../../commands/index.ts";
import { commandJson } from "../../src/chat/discord/command-json.ts";
import { render } from "../../src/chat/discord/render.ts";
import { code, confidential, joined, say, time } from "../../src/locales/phrase.ts";
import { commandsBody, messageBody } from "../../src/sandbox/discord/payloads.ts";
import { cleanText, tailOf } from "../../src/util/log-text.ts";
import { note } from "../../src/views/card.ts";

const reader = { language: "en", namespaces: ["ours"] };
const shown = (line) => render(note("neutral", line), reader).body.embeds[0].description;

const pieces = fc.constantFrom(
  "`",
  "```",
  "*",
  "\\",
  "\n",
  "@everyone",
  "<@1>",
  "\u001b[31m",
  "\0",
  "😀",
  "a",
  " ",
  "x".repeat(700),
);
const nasty = fc.string({ unit: pieces, maxLength: 25 });

test("any card fits Discord's limits, keeps its code blocks closed and pings nobody", async () => {
  const text = fc.oneof(nasty, nasty.map(code));
  const section = fc.record({ heading: text, lines: fc.array(text, { maxLength: 4 }), block: nasty });
  const card = fc.record({
    title: text,
    sections: fc.array(section, { maxLength: 3 }),
    facts: fc.array(fc.record({ label: fc.constant("label"), value: text })),
  });
  await fc.assert(
    fc.property(card, (parts) => {
      const { body } = render({ tone: "neutral", ...parts }, reader);
      const { description = "" } = body.embeds[0];
      expect(messageBody.safeParse(body).error).toBeUndefined();
      expect(description.match(/```/g) ?? []).toEqual(description.match(/^```$/gm) ?? []);
      expect((description.match(/```/g) ?? []).length % 2).toBe(0);
      expect(JSON.stringify(body)).not.toMatch(/\\u001b|\\u0000|\\ud[89a-f]/);
      expect(body.allowed_mentions).toEqual({ parse: [] });
    }),
  );
});

test.each([
  ["**a** _b_ ||c||", String.raw`\*\*a\*\* \_b\_ \|\|c\|\|`],
  ["# heading", String.raw`\# heading`],
  ["[safe](http://x)", String.raw`\[safe\](http://x)`],
  ["<@1> @here", "\\<@1> @\u200bhere"],
  ["see https://a.example/x_y~z, _now_", String.raw`see https://a.example/x_y~z, \_now\_`],
  ["https://a.example/x_y[a](https://b.example)<@1>", String.raw`https://a.example/x_y\[a\](https://b.example)\<@1>`],
  [code("a`b"), "`aˋb`"],
])("%j stays text", (text, markdown) => {
  expect(shown(text)).toBe(markdown);
});

test("a time has its date, whichever day it is read on", () => {
  expect(shown(time(1_800_000_000_000))).toBe("<t:1800000000:s> (<t:1800000000:R>)");
});

test("what is confidential to another namespace is left out", () => {
  expect(
    shown(
      joined(
        " · ",
        confidential("ours", "mine"),
        confidential("theirs", "secret"),
        confidential("theirs", "secret", "something"),
      ),
    ),
  ).toBe("mine · something");
});

test("a log reads as it did on the screen", () => {
  expect(cleanText("\u001b[1mbold\u001b[0m\r\n10%\r50%\r100%\n\u001b]0;title\u0007a\0b\tc")).toBe("bold\n100%\nab\tc");
});

test.each([
  { log: "a\nb\n", tail: { text: "a\nb", partial: false } },
  { log: "a\nb\nc\n", tail: { text: "b\nc", partial: true } },
  { log: "x".repeat(5000), tail: { text: `${"x".repeat(300)}…`, partial: true } },
])("the tail of a log says whether there is more (%#)", ({ log, tail }) => {
  expect(tailOf(log, { lines: 2, characters: 1000 })).toEqual(tail);
});

test.each(["en", "es"])("/gpu in %s stays within 25 subcommands and 8,000 characters", (language) => {
  const both = [
    commandJson("gpu", handlers.commands, say("command.gpu"), language),
    commandJson("gpu-admin", handlers.staffCommands, say("command.admin"), language),
  ];
  expect(commandsBody.safeParse(both).error).toBeUndefined();
});
