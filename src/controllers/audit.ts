import type { AuditEntry } from "../domain/audit-entry.ts";
import type { Services } from "./services.ts";

/** Records an audit entry. It is also logged, so that nothing is lost while the store is down. */
export function audit(entry: Omit<AuditEntry, "format" | "at">, { store, log }: Pick<Services, "store" | "log">): void {
  const { user, group, action, outcome } = entry;
  // Options are left out of the log, since they may hold secrets and more people can read logs than the store.
  log.info({ user, group, action: action.replace(/ [\w-]+:.*/s, ""), outcome }, "audit");
  store.audit.add({ format: 1, at: Date.now(), ...entry }).catch(() => undefined);
}
