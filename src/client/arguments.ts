import { parseArgs } from "node:util";
import { code, joined, say, type Text } from "../locales/phrase.ts";
import { hasSameLetters, nearMiss } from "../util/near-miss.ts";
import { UsageError } from "./failure.ts";
import type { Arguments, Flag, Subcommand } from "./subcommand.ts";

export const beforeDashes = (args: readonly string[]): readonly string[] =>
  args.includes("--") ? args.slice(0, args.indexOf("--")) : args;

export const usageOf = ({ name, positionals }: Subcommand): string => ["gpu", name, ...positionals].join(" ");

/** Returns the line that suggests the nearest spelling, if one is near. */
export function nearest(typed: string, names: readonly string[], prefix = ""): Text[] {
  const meant = names.find((name) => hasSameLetters(name, typed)) ?? nearMiss(typed, names);
  return meant ? [say("client.meant", { meant: prefix + meant })] : [];
}

function refuse(...reasons: Text[]): never {
  throw new UsageError(...reasons);
}

function valueOf(
  flag: string,
  { type, join }: Flag,
  values: readonly (string | undefined)[],
): Arguments["flags"][string] {
  if (type === "flag") {
    const value = values.at(-1)?.toLowerCase() ?? "true";
    return value === "true" || (value !== "false" && refuse(say("client.needsNoValue", { flag })));
  }
  const texts = values.map((value) => value ?? refuse(say("client.needsValue", { flag })));
  if (join) return join(texts);
  const [text = "", second] = texts;
  if (second !== undefined) refuse(say("client.twice", { name: flag }));
  if (type !== "integer") return text;
  return /^-?\d{1,15}$/.test(text) ? Number(text) : refuse(say("client.needsInteger", { flag }));
}

/** No error repeats a value, since it may be a secret. A positional `RUN` and the flag `--run` fill each other in. */
export function parseArguments(command: Subcommand, args: readonly string[]): Arguments {
  const known = new Map(Object.entries(command.flags));
  const options = [...known].map(
    ([name, { type, short }]) =>
      [name, { type: type === "flag" ? "boolean" : "string", ...(short && { short }) }] as const,
  );
  const own = beforeDashes(args);
  const { tokens, positionals } = parseArgs({
    args: [...own],
    options: Object.fromEntries(options),
    strict: false,
    tokens: true,
  });
  const rest = args.slice(own.length + 1);
  // Without a command to take, `--` only ends the options.
  if (!command.takesRest) positionals.push(...rest.splice(0));
  const names = command.positionals.map((name) => name.replaceAll(/[[\]]/g, ""));
  const isTooMany = positionals.length > names.length && !/(…|\.\.\.)$/.test(names.at(-1) ?? "");
  const aboutRest = command.takesRest ? [say("client.restAfterDashes")] : [];

  const given = new Map<string, (string | undefined)[]>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    if (!known.has(name)) {
      // After a word too many, the option is probably that program's.
      const before = tokens.filter(({ kind, index }) => kind === "positional" && index < token.index);
      const isOfRest = command.takesRest && before.length > names.length;
      refuse(
        say("client.unknownFlag", { typed: rawName }),
        ...(isOfRest ? aboutRest : nearest(name, [...known.keys()], "--")),
      );
    }
    const isNextFlag = !inlineValue && /^-\D/.test(value ?? "");
    given.set(name, [...(given.get(name) ?? []), isNextFlag ? undefined : value]);
  }
  const flags: Record<string, Arguments["flags"][string]> = {};
  for (const [name, flag] of known) {
    const values = given.get(name);
    if (values) flags[name] = valueOf(`--${name}`, flag, values);
  }

  if (isTooMany) {
    const inChatForm = [...known.keys()].find((name) => positionals.some((word) => word.startsWith(`${name}:`)));
    refuse(
      say("client.tooMany", { usage: usageOf(command) }),
      ...(inChatForm ? [say("client.meant", { meant: `--${inChatForm}` })] : aboutRest),
    );
  }
  const missing = (name: string): never =>
    refuse(say("client.missing", { name, example: command.examples[0] ?? usageOf(command) }));
  for (const [index, name] of names.entries()) {
    const [word, flag] = [positionals[index], name.toLowerCase()];
    if (word !== undefined && flag in flags) refuse(say("client.twice", { name }));
    if (word !== undefined && known.has(flag)) flags[flag] = word;
    else if (flag in flags) positionals[index] = String(flags[flag]);
    else if (word === undefined && name === command.positionals[index]) missing(name);
  }
  for (const [name, { required }] of known) if (required && !(name in flags)) missing(`--${name}`);

  const [{ choices }, [first]] = [command, positionals];
  if (choices && first !== undefined && !choices.includes(first))
    refuse(
      say("client.choices", { name: names[0] ?? "", choices: joined(", ", ...choices.map(code)) }),
      ...nearest(first, choices),
    );
  return { flags, positionals, rest };
}
