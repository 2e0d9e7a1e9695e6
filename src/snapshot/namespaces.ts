import type { Snapshot } from "./snapshot.ts";

/** Whether it is being deleted, or absent from a list that is whole. Every cluster has `default`. */
export function isNamespaceGone(name: string, snapshot: Snapshot): boolean {
  const namespaces = snapshot.of("Namespace");
  const found = namespaces.get(name);
  return found ? found.metadata.deletionTimestamp !== undefined : namespaces.get("default") !== undefined;
}
