import * as z from "zod/mini";
import { say } from "../../locales/phrase.ts";
import { connect } from "../account.ts";
import type { Connection } from "../connection.ts";
import { KILLED } from "../exit-codes.ts";
import { Failure, UsageError } from "../failure.ts";
import { lineOf } from "../quoting.ts";
import type { Action, Arguments } from "../subcommand.ts";
import { tell } from "../words.ts";
import { dialRun } from "./dial.ts";
import { attach, hasTty, screenSize, term } from "./terminal.ts";

/** The command travels in a URL, and proxies refuse a long one. */
const MAX_ENCODED_COMMAND = 6000;

export const shell: Action = async ({ positionals: [named], flags, rest }) => {
  const command = rest.length > 0 ? lineOf(rest) : undefined;
  if (new URLSearchParams({ "": command ?? "" }).toString().length > MAX_ENCODED_COMMAND)
    throw new Failure(say("shell.tooLong"));
  const hasFlags = Object.values(flags).some((value) => value !== undefined);
  if (named && hasFlags) throw new UsageError(say("shell.flagsWithRun"));
  const connection = connect();
  const open = named ?? (await connection.json("GET", "/v1/shell", z.object({ id: z.optional(z.string()) }))).id;
  if (open && hasFlags) await tell(say("shell.flagsUnused", { name: open }));
  const name = open ?? (await startShell(connection, flags));

  const path = `/v1/runs/${encodeURIComponent(name)}/shell`;
  const tunnel = await dialRun(connection, name, path, () => ({ command, ...(hasTty && { term, ...screenSize() }) }));
  const code = await attach(tunnel, name);
  if (code === KILLED) await tell(say("shell.killed", { name }));
  else if (!named && (!open || (hasTty && !command))) await tell(say("shell.staysOpen", { name }));
  return code;
};

async function startShell(connection: Connection, flags: Arguments["flags"]): Promise<string> {
  const [{ attachmentFor }, { submit }] = await Promise.all([import("../files/attachment.ts"), import("../submit.ts")]);
  const file =
    typeof flags.file === "string" ? await attachmentFor(connection, flags.file, { command: "dev" }) : undefined;
  const id = z.string().parse((await submit(connection, "/v1/commands/dev", { ...flags, file })).data?.id);
  await tell(say("shell.starting", { name: id }));
  return id;
}
