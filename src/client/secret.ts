import { text } from "node:stream/consumers";
import { say } from "../locales/phrase.ts";
import { connect } from "./account.ts";
import { UsageError } from "./failure.ts";
import { prompt } from "./prompt.ts";
import { perform } from "./remote.ts";
import type { Action } from "./subcommand.ts";
import { loadWords } from "./words.ts";

const readValue = async (): Promise<string> =>
  process.stdin.isTTY
    ? prompt((await loadWords())(say("client.secret.prompt")), { isHidden: true })
    : (await text(process.stdin)).replace(/\r?\n$/, "");

export const secret: Action = async ({ positionals: [action = "list", name, ...more], flags }) => {
  if (action === "list") return perform(connect(), "commands/secret", {}, flags);
  if (!name) throw new UsageError(say("client.missing", { name: "NAME", example: `gpu secret ${action} HF_TOKEN` }));
  if (action === "add" && (more.length > 0 || name.includes("=")))
    throw new UsageError(say("client.secret.noArgument"));
  if (more.length > 0) throw new UsageError(say("client.tooMany", { usage: "gpu secret remove NAME" }));
  const connection = connect();
  return action === "add"
    ? perform(connection, "buttons/addSecret", { id: "-", name, value: await readValue() }, flags)
    : perform(connection, "buttons/removeSecret", { id: "-", name }, flags);
};
