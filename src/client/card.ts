import type { WriteStream } from "node:tty";
import type { Button, Card } from "./answer.ts";
import { ACTIONS } from "./definitions.ts";
import { type Style, styled } from "./output.ts";
import { lineOf } from "./quoting.ts";

const COLOURS: Readonly<Record<string, Style>> = { good: "green", bad: "red", waiting: "yellow", active: "cyan" };

export function showCard({ tone, title, sections, facts }: Card, stream: WriteStream): void {
  const bold = (text: string): string => styled(stream, "bold", text);
  const paragraphs = [
    title ? [styled(stream, COLOURS[tone] ?? "bold", bold(title))] : [],
    ...sections.map(({ heading, lines, block }) => {
      const body = block ? [...lines, ...block.trimEnd().split("\n")] : lines;
      return heading ? [bold(heading), ...body.map((line) => `  ${line}`)] : body;
    }),
    facts.map(({ label, value }) => `${bold(`${label}:`)} ${value}`),
  ];
  const text = paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
  if (text) stream.write(`${text}\n`);
}

const FORMS: Readonly<Record<string, string>> = {
  addSecret: "gpu secret add NAME",
  removeSecret: "gpu secret remove NAME",
};

const commandFor = ({ action, id }: Button): string | undefined =>
  ACTIONS.includes(action) ? lineOf(["gpu", "press", action, id]) : FORMS[action];

/** A hint takes no words from the catalogues, which would be slow to load. */
export function showHints(buttons: readonly Button[]): void {
  const lines = buttons.flatMap((button) => {
    const command = commandFor(button);
    return command ? `${button.label}: ${command}` : [];
  });
  if (lines.length > 0) process.stderr.write(`\n${styled(process.stderr, "dim", lines.join("\n"))}\n`);
}
