import { say } from "../locales/phrase.ts";
import { cleanText } from "../util/log-text.ts";
import { connect } from "./account.ts";
import { type Answer, answerShape } from "./answer.ts";
import { showCard, showHints } from "./card.ts";
import type { Connection } from "./connection.ts";
import { UsageError } from "./failure.ts";
import { print, printJson } from "./output.ts";
import { choicesIn, decide } from "./question.ts";
import { lineOf } from "./quoting.ts";
import type { Action, Arguments, Definition } from "./subcommand.ts";
import { tell } from "./words.ts";

type Flags = Arguments["flags"];

// These name routes, less their `/v1/`.
const SUBMITS = /^commands\/(run|test|dev)$|^buttons\/(again|larger|repeat)$/;
/** The files of these answers are what was asked for, so they are saved without `--output`. */
const FETCHES = /^commands\/(exec|files|report)$|^buttons\/(results|yaml)$/;
/** These tell of a failure in a card, since part of the work may have been done. */
const FAILS_IN_CARD = /\/(apply|delete|exec)$/;

/** Shows an answer, with its data on standard output. */
async function show(route: string, { data, card }: Answer, flags: Flags): Promise<void> {
  const folder = flags.output ?? (FETCHES.test(route) && !(flags.json && !data) ? "." : undefined);
  // A long output is attached too, and is printed instead.
  const files = card.files.filter(
    (file) => file.name !== "output.log" || Buffer.from(file.data, "base64").toString() !== data?.output,
  );
  // Files come first, since a reader who leaves ends the program.
  if (folder !== undefined && files.length > 0)
    await (await import("./card-files.ts")).saveFiles(files, String(folder));

  if (flags.json) printJson(data ?? card);
  else if (SUBMITS.test(route) && typeof data?.id === "string") {
    showCard(card, process.stderr);
    print(data.id);
  } else if (route === "commands/exec" && typeof data?.output === "string") {
    process.stdout.write(data.output);
    if (data.exitCode === undefined || flags.get) showCard(withoutOutput(card), process.stderr);
  } else showCard(card, process.stdout);

  if (flags.json) return;
  showHints(card.buttons);
  if (folder === undefined && files.length > 0)
    await tell(say("client.unsaved", { files: files.map(({ name }) => cleanText(name)) }));
}

const withoutOutput = (card: Answer["card"]): Answer["card"] => ({
  ...card,
  sections: card.sections.map(({ lines }) => ({ lines })),
});

/** Sends a command or presses a button, sees a question through, and returns the exit code. */
export async function perform(connection: Connection, route: string, body: object, flags: Flags): Promise<number> {
  const path = `/v1/${route}`;
  const answer = SUBMITS.test(route)
    ? await (await import("./submit.ts")).submit(connection, path, body, flags["idempotency-key"]?.toString())
    : await connection.json("POST", path, answerShape, { body });
  const { data, card } = answer;
  if (choicesIn(card).length > 0) {
    const { action, id } = await decide(card, flags.yes === true);
    // A second question means that things have changed since the first, which `--yes` did not cover.
    return perform(connection, `buttons/${action}`, { id }, { ...flags, yes: false });
  }
  if (flags.wait && typeof data?.id === "string") {
    showCard(card, process.stderr);
    return (await import("./follow/follow.ts")).followRun(connection, data.id, {
      log: true,
      json: flags.json === true,
    });
  }
  // The code holds even if the reader leaves meanwhile.
  const code = (process.exitCode = exitCodeOf(route, answer));
  await show(route, answer, flags);
  return code;
}

function exitCodeOf(route: string, { data, card }: Answer): number {
  // As with `timeout`, 124 says that the command had not ended.
  if (route === "commands/exec" && data?.output !== undefined && data.exitCode !== 0)
    return Number(data.exitCode ?? 124);
  return FAILS_IN_CARD.test(route) && card.tone === "bad" ? 1 : 0;
}

const attach = async (connection: Connection, path: string, command: string): Promise<object> =>
  (await import("./files/attachment.ts")).attachmentFor(connection, path, { command });

export const remote =
  ({ name, flags: options }: Definition): Action =>
  async ({ flags, rest }) => {
    if (rest.length > 0 && flags.command !== undefined) throw new UsageError(say("client.twice", { name: "COMMAND" }));
    const connection = connect();
    const body: Record<string, unknown> = {};
    for (const [option, { type }] of Object.entries(options)) {
      const value = flags[option];
      body[option] =
        type === "attachment" && value !== undefined ? await attach(connection, String(value), name) : value;
    }
    if (rest.length > 0) body.command = lineOf(rest);
    // Only chat makes tokens.
    if (name === "token") body.list ??= true;
    return perform(connection, `commands/${name}`, body, flags);
  };

export const press: Action = ({ positionals: [action, id], flags }) =>
  perform(connect(), `buttons/${action}`, { id }, flags);
