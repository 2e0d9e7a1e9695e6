import { say, type Text } from "../locales/phrase.ts";
import { usageOf } from "./arguments.ts";
import { styled } from "./output.ts";
import type { Flag, Subcommand } from "./subcommand.ts";
import { findSubcommand, SUBCOMMANDS } from "./subcommands.ts";
import { loadWords } from "./words.ts";

type Row = readonly [name: string, meaning: Text];
type Paragraph = Text | { readonly heading: Text; readonly rows: readonly Row[] };

const PLACEHOLDERS = { text: " TEXT", integer: " N", attachment: " PATH", flag: "" };

const flagRow = (name: string, { type, short, description }: Flag): Row => [
  `${short ? `-${short},` : "   "} --${name}${PLACEHOLDERS[type]}`,
  description,
];
const HELP = flagRow("help", { type: "flag", short: "h", description: say("client.flag.help") });
const lines = (heading: Text, texts: readonly string[]): Paragraph => ({
  heading,
  rows: texts.map((text) => [text, ""]),
});

async function page(...paragraphs: Paragraph[]): Promise<string> {
  const words = await loadWords();
  const shown = paragraphs.map((paragraph) => {
    if (typeof paragraph !== "object" || !("rows" in paragraph)) return words(paragraph);
    const width = Math.max(...paragraph.rows.map(([name]) => name.length));
    const rows = paragraph.rows.map(([name, meaning]) => `  ${name.padEnd(width)}  ${words(meaning)}`.trimEnd());
    return [styled(process.stdout, "bold", words(paragraph.heading)), ...rows].join("\n");
  });
  return shown.join("\n\n");
}

export const overview = (): Promise<string> =>
  page(
    say("client.about"),
    lines(say("client.usage"), ["gpu COMMAND [OPTIONS]"]),
    { heading: say("client.commands"), rows: SUBCOMMANDS.map(({ name, description }) => [name, description]) },
    {
      heading: say("client.flags"),
      rows: [HELP, flagRow("version", { type: "flag", short: "v", description: say("client.flag.version") })],
    },
    lines(
      say("client.examples"),
      ["login", "run", "status"].flatMap((name) => findSubcommand(name)?.examples[0] ?? []),
    ),
    say("client.seeHelp", { command: "gpu COMMAND" }),
  );

export function helpFor(command: Subcommand): Promise<string> {
  const { description, choices, takesRest, flags, examples } = command;
  const usage = choices ? usageOf(command).replace(/[A-Z]+/, choices.join("|")) : usageOf(command);
  return page(
    description,
    lines(say("client.usage"), [`${usage} [OPTIONS]${takesRest ? " [-- COMMAND…]" : ""}`]),
    { heading: say("client.flags"), rows: [...Object.entries(flags).map((entry) => flagRow(...entry)), HELP] },
    lines(say("client.examples"), examples),
  );
}
