import { say, type Text } from "../../locales/phrase.ts";
import { connect } from "../account.ts";
import type { Connection } from "../connection.ts";
import { INTERRUPTED, UNREAD } from "../exit-codes.ts";
import { Failure, Refusal, UsageError } from "../failure.ts";
import type { Action, Arguments } from "../subcommand.ts";
import { tell } from "../words.ts";
import { eventsOf, followEvents, type Following } from "./events.ts";
import { Screen } from "./screen.ts";

/** A shell gives these codes to a program that dies of SIGINT and of SIGPIPE. */

const outageLines = (why: Failure): Text[] => [
  ...(why instanceof Refusal ? why.reasons : []),
  say("follow.reconnecting"),
];

type Options = Pick<Following, "run" | "log" | "isKnown"> & { readonly json?: boolean };

/** Returns the run's exit code, or undefined after Ctrl-C. */
async function watch(connection: Connection, { json, ...options }: Options): Promise<number | undefined> {
  const stop = new AbortController();
  const screen = new Screen(json ? process.stderr : process.stdout);
  const onOutage = (why: Failure): Promise<void> => screen.tell(...outageLines(why));
  const following = { ...options, onOutage, signal: stop.signal };
  const interrupt = (): void => stop.abort();
  process.once("SIGINT", interrupt);
  // If a reader such as `head` leaves, the program ends at once, which must not pass for the run's success.
  process.exitCode = UNREAD;
  let exitCode: number | undefined;
  try {
    for await (const event of followEvents(connection, following)) {
      await screen.show(event);
      exitCode = event.exitCode;
      if (json && event.type === "end") process.stdout.write(`${JSON.stringify(event.data)}\n`);
    }
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    const { run: id, log } = following;
    if (id) await screen.tell("", say("follow.detached", { id, again: `gpu ${log ? "logs -f" : "wait"} ${id}` }));
  } finally {
    process.off("SIGINT", interrupt);
  }
  return exitCode;
}

/** Follows a run or a sweep to its end, and returns the exit code. With `json`, the log goes to standard error. */
export async function followRun(
  connection: Connection,
  id: string,
  options: { log: boolean; json: boolean },
): Promise<number> {
  return (await watch(connection, { ...options, run: id, isKnown: true })) ?? INTERRUPTED;
}

/** Says why a run waits, until it runs. Throws a `Failure` if it ends first. */
export async function untilRunning(connection: Connection, id: string): Promise<void> {
  const onOutage = (why: Failure): Promise<void> => tell(...outageLines(why));
  for await (const { type, stage, text } of followEvents(connection, {
    run: id,
    log: false,
    isKnown: true,
    onOutage,
  })) {
    if (type === "end") throw new Failure(text);
    if (stage === "running") return;
    if (text) await tell(text);
  }
}

function optionsIn({ positionals: [run], flags }: Arguments): Pick<Options, "run" | "json"> {
  return { run, json: Boolean(flags["json"]) };
}

export const wait: Action = async (given) =>
  (await watch(connect(), { ...optionsIn(given), log: false })) ?? INTERRUPTED;

export const logs: Action = async (given) => {
  const { run, json } = optionsIn(given);
  if (given.flags["output"] !== undefined) throw new UsageError(say("follow.noOutput"));
  const connection = connect();
  if (given.flags["follow"]) return (await watch(connection, { run, json, log: true })) === undefined ? INTERRUPTED : 0;
  const screen = new Screen(process.stdout);
  const { request, response } = connection.open("GET", "/v1/logs", { query: { run } });
  request.end();
  for await (const event of eventsOf(connection, response)) {
    const { type, text } = event;
    await screen.show(json && type !== "ping" ? { type: "log", text: `${JSON.stringify({ type, text })}\n` } : event);
  }
  return 0;
};
