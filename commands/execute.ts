import type { AppServices } from "../src/app/services.ts";
import { audit } from "../src/controllers/audit.ts";
import type { Services } from "../src/controllers/services.ts";
import type { AuditEntry } from "../src/domain/audit-entry.ts";
import { joined, say, type Text } from "../src/locales/phrase.ts";
import { UserError } from "../src/locales/user-error.ts";
import { plainWords, type Reader, staffReader, word } from "../src/locales/wording.ts";
import { auditedRepo } from "../src/runs/repo-address.ts";
import { StoreUnavailable } from "../src/store/valkey.ts";
import { maskSecrets } from "../src/util/secrets.ts";
import { type Card, note } from "../src/views/card.ts";
import type { Answer, Caller, Command } from "./command.ts";

const brief = (text: string): string => maskSecrets(text.slice(0, 4000)).slice(0, 400);

/** Returns the command as it was typed, without the values of `env` and of a form's private fields. */
function commandLine({ command, name, values }: Invocation): string {
  const shown = Object.entries(values).map(([option, value]) => {
    const text = value instanceof Object && "name" in value ? value.name : value;
    const isHidden = option === "env" || command?.form?.fields[option]?.privacy !== undefined;
    if (option === "repo" && typeof text === "string" && text) return `repo:${auditedRepo(text)}`;
    return `${option}:${isHidden ? "…" : String(text)}`;
  });
  return brief([name, ...shown].join(" "));
}

/** The audit keeps a card's words, never its program output or files. A channel is kept as `#ID`. */
function gistOf({ title, sections }: Card, reader: Reader): string {
  const spans = word(joined(" ", title, ...sections.flatMap(({ lines = [] }) => lines).slice(0, 6)), reader);
  const marked = spans.map((span) => ("text" in span ? span.text : span.type === "channel" ? `#${span.id}` : span));
  return brief(plainWords(joined("", ...marked), reader));
}

export interface Invocation {
  /** This is undefined if a chat service still offers a command that the bot no longer has. */
  readonly command: Command | undefined;
  /** The command's name in the audit, such as `/gpu run`. */
  readonly name: string;
  readonly values: Readonly<Record<string, unknown>>;
}

export interface Handled {
  readonly name: string;
  readonly outcome: AuditEntry["outcome"] | "throttled";
  readonly took: number;
}

interface Execution extends Answer {
  readonly outcome: AuditEntry["outcome"];
  /** What the use case threw. The card says the same in words. */
  readonly error?: unknown;
}

/** Runs a command for any front end: it checks access, writes the audit, and turns every error into an answer. */
export async function execute(invocation: Invocation, caller: Caller, services: AppServices): Promise<Execution> {
  const { command, name, values } = invocation;
  if (!command) return { card: note("bad", say("refusal.outdated")), outcome: "refused" };
  const execution = await command.run(values, caller, services).then<Execution, Execution>(
    (answer) => ({ ...answer, outcome: answer.hasFailed ? "failed" : "done" }),
    (error: unknown) => ({
      error,
      card: note("bad", ...reasonsFor(error, caller, services)),
      outcome: error instanceof UserError ? "refused" : "failed",
    }),
  );
  const { card, group = caller.group, outcome } = execution;
  if (command.isAudited) {
    const answer = gistOf(card, staffReader(services.settings));
    audit(
      {
        user: caller.user,
        group,
        action: command.name || command.form ? commandLine(invocation) : name,
        outcome,
        answer,
      },
      services,
    );
  }
  return execution;
}

export function reasonsFor(error: unknown, { request }: Caller, { log }: Services): readonly Text[] {
  if (error instanceof UserError) return error.reasons;
  if (error instanceof StoreUnavailable) return [say("refusal.storeAway")];
  log.error({ err: error, request }, "command failed");
  return [say("refusal.bug", { request })];
}
