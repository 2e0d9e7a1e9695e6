import type { Command, Handlers } from "../../../commands/command.ts";
import type { Values } from "../../../commands/options.ts";
import { code, joined, say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { hasSameLetters, nearMiss } from "../../util/near-miss.ts";
import { type CommandName, spelled } from "../router.ts";
import { insideCode, readTyped, type TypedOptions, valuesOf } from "./typed-options.ts";

export interface TypedCommand extends TypedOptions {
  readonly asked: CommandName;
  readonly values: Values;
  /** A file cannot be typed, and a missing value is asked for. */
  readonly needsForm: boolean;
}

/** Reads the one free text that Slack gives a slash command. Throws an error that says what to type instead. */
export function readCommand(handlers: Handlers, forStaff: boolean, sent: string): TypedCommand {
  const spaced = sent.replaceAll("\u00a0", " ").replaceAll("\r\n", "\n").trim();
  const text = (insideCode(spaced) ?? spaced).replace(/^\/gpu(-admin)?\s+/, "");
  if (!text && !forStaff) return { ...readCommand(handlers, forStaff, "help"), notes: [say("typed.hint")] };
  const words = text.toLowerCase().split(/\s+/, 2);
  const commands = forStaff ? handlers.staffCommands : handlers.commands;
  const command = commands.find(({ name }) => name === words[0] || name === words.join(" "));
  if (!command) throw unknownCommand(commands, forStaff, words);
  const { name, options } = command;
  const asked = { name, forStaff };
  const rest = text.replace(name.includes(" ") ? /^\S+\s+\S+\s*/ : /^\S+\s*/, "");
  if (rest && Object.keys(options).length === 0)
    throw new UserError(say("typed.noOptions", { command: spelled(asked) }));
  const { texts, notes } = readTyped(options, rest);
  const needsForm = Object.entries(options).some(([option, { type, required }]) =>
    texts[option] === undefined ? required : texts[option] === "" || type === "attachment",
  );
  return { asked, texts, notes, needsForm, values: valuesOf(options, texts) };
}

function unknownCommand(commands: readonly Command[], forStaff: boolean, words: readonly string[]): UserError {
  const names = commands.map(({ name }) => name);
  const [first = ""] = words;
  const family = names.filter((name) => name.startsWith(`${first} `));
  const nearest = (typed: string, among: readonly string[]): string | undefined =>
    among.find((name) => hasSameLetters(name, typed) || (typed.length > 2 && name.startsWith(typed))) ??
    nearMiss(typed, among);
  const pairs = names.filter((name) => name.includes(" "));
  const meant = (words.length > 1 && nearest(words.join(" "), pairs)) || (family.length === 0 && nearest(first, names));
  if (meant) return new UserError(say("typed.misspeltCommand", { meant: spelled({ name: meant, forStaff }) }));
  return new UserError(
    say("typed.commands", { names: joined(", ", ...(family.length > 0 ? family : names).map(code)) }),
  );
}
