import type { AuditEntry } from "../domain/audit-entry.ts";
import { joined } from "../locales/phrase.ts";
import { plainWords, type Reader } from "../locales/wording.ts";
import { maskSecrets } from "../util/secrets.ts";
import type { Card } from "../views/card.ts";
import type { Context } from "./services.ts";

const brief = (text: string): string => maskSecrets(text.slice(0, 4000)).slice(0, 400);

/** The command as it was typed, without the values of `env`. */
export function commandLine(name: string, values: Readonly<Record<string, unknown>>): string {
  const shown = Object.entries(values).map(([option, value]) => {
    const text = value instanceof Object && "name" in value ? value.name : value;
    return `${option}:${option === "env" ? "…" : String(text)}`;
  });
  return brief([name, ...shown].join(" "));
}

/** Its words, never its output or files. */
export const gistOf = ({ title, sections }: Card, reader: Reader): string =>
  brief(plainWords(joined(" ", title, ...sections.flatMap(({ lines = [] }) => lines).slice(0, 6)), reader));

/** It goes to the log too, so that a store that is away loses nothing. */
export function audit(entry: Omit<AuditEntry, "format" | "at">, { store, log }: Context): void {
  const { user, group, action, outcome } = entry;
  // What users type may hold secrets of no known shape, and a log travels further than the store.
  log.info({ user, group, action: action.replace(/ [\w-]+:.*/s, ""), outcome }, "audit");
  store.audit.add({ format: 1, at: Date.now(), ...entry }).catch(() => undefined);
}
