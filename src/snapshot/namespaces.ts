import type { Snapshot } from "./snapshot.ts";

/** Whether the namespace is being deleted or missing from a complete list. A complete list always has `default`. */
export function isNamespaceGone(name: string, snapshot: Snapshot): boolean {
  const namespaces = snapshot.of("Namespace");
  const found = namespaces.get(name);
  return found ? found.metadata.deletionTimestamp !== undefined : namespaces.get("default") !== undefined;
}
