import { phraseKeyOf, say } from "../locales/phrase.ts";
import { beforeDashes, nearest, parseArguments } from "./arguments.ts";
import { codeOf, Failure, Refusal, UsageError } from "./failure.ts";
import { print, printJson } from "./output.ts";
import { findSubcommand, SUBCOMMANDS } from "./subcommands.ts";
import { loadWords, tell } from "./words.ts";

const [name = "--help", ...args] = process.argv.slice(2);
const has = (...flags: string[]): boolean => beforeDashes([name, ...args]).some((word) => flags.includes(word));
/** Where the exit code is a program's own, 1 and 2 would be taken for that. */
const failingWith = (code: number): number => (has("--wait") || ["wait", "exec", "shell"].includes(name) ? 125 : code);

/** `gpu help` is the bot's own help, for which there has to be a bot to ask. */
const hasLogin = async (): Promise<boolean> =>
  Boolean(process.env.GPUBOT_TOKEN || (await import("./account.ts")).savedAccount());

// A promise that never settles must not look like success.
process.once("beforeExit", () => (process.exitCode ??= failingWith(1)));

async function main(): Promise<number> {
  if (name === "__complete") return print(...(await import("./completion.ts")).candidates(args));
  if (name === "--version" || name === "-v") return print((await import("./version.ts")).version());
  if (name === "--help" || name === "-h" || (name === "help" && args.length === 0 && !(await hasLogin())))
    return print(await (await import("./help.ts")).overview());
  if (name.startsWith("-")) throw new UsageError(say("client.commandFirst"));
  const topic = name === "help" ? args.find((word) => !word.startsWith("-")) : undefined;
  const command = findSubcommand(topic ?? name);
  if (!command) {
    const typed = topic ?? name;
    const names = SUBCOMMANDS.map((one) => one.name);
    throw new UsageError(say("client.unknownCommand", { typed }), ...nearest(typed, names));
  }
  if (topic || has("--help", "-h")) return print(await (await import("./help.ts")).helpFor(command));
  const given = parseArguments(command, args);
  return (await command.load())(given);
}

async function report(error: unknown): Promise<number> {
  const failure =
    error instanceof Failure ? error : new Failure((error instanceof Error && error.stack) || String(error));
  const { reasons } = failure;
  const isUsage = failure instanceof UsageError;
  if (has("--json")) {
    const code = failure instanceof Refusal ? failure.code : (reasons.map(phraseKeyOf).find(Boolean) ?? "failed");
    printJson({ error: { code, message: reasons.map(await loadWords()).join("\n") } });
  }
  await tell(...reasons);
  if (isUsage) await tell(say("client.seeHelp", { command: findSubcommand(name) ? `gpu ${name}` : "gpu" }));
  return failingWith(isUsage ? 2 : 1);
}

// A reader such as `head` may leave early. The program then ends at once, with the code that a subcommand has set for that.
process.stdout.on("error", (error) => {
  if (codeOf(error) === "EPIPE") process.exit();
  process.stderr.write(`${error.message}\n`);
  process.exit(failingWith(1));
});
process.stderr.on("error", () => {});

// With an `await` here, the bundler would put each module that is shared into a file of its own, which loads slowly.
void main()
  .catch(report)
  .then((code) => (process.exitCode = code));
