import type { AuditEntry } from "../domain/audit-entry.ts";
import type { Services } from "./services.ts";

/** It goes to the log too, so that a store that is away loses nothing. */
export function audit(entry: Omit<AuditEntry, "format" | "at">, { store, log }: Pick<Services, "store" | "log">): void {
  const { user, group, action, outcome } = entry;
  // What users type may hold secrets of no known shape, and a log travels further than the store.
  log.info({ user, group, action: action.replace(/ [\w-]+:.*/s, ""), outcome }, "audit");
  store.audit.add({ format: 1, at: Date.now(), ...entry }).catch(() => undefined);
}
