export type Patch = Readonly<Record<string, unknown>>;

export const isMapping = (value: unknown): value is Patch =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const holdsContainers = (key: string): boolean => key === "containers" || key === "initContainers";
const namesake = (items: readonly unknown[], item: unknown): unknown =>
  items.find((other) => isMapping(other) && isMapping(item) && other["name"] === item["name"]);

/**
 * Returns the JSON merge patch from one object to another, if they differ. With `byName`, containers are patched one by
 * one.
 */
export function difference(before: unknown, after: unknown, byName: boolean): Patch | undefined {
  if (!isMapping(before) || !isMapping(after)) return undefined;
  const entries = Object.keys({ ...before, ...after }).flatMap((key): [string, unknown][] => {
    const [old, next] = [before[key], after[key]];
    if (JSON.stringify(old) === JSON.stringify(next)) return [];
    if (isMapping(old) && isMapping(next)) {
      const inner = difference(old, next, byName);
      return inner ? [[key, inner]] : [];
    }
    if (!byName || !holdsContainers(key) || !isList(old) || !isList(next)) return [[key, next ?? null]];
    const changed = next.filter(isMapping).flatMap((item) => {
      const inner = difference(namesake(old, item), item, byName);
      return inner ? { name: item["name"], ...inner } : [];
    });
    return changed.length > 0 ? [[key, changed]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Applies a patch that `difference` made with `byName`. */
export function patched(target: unknown, patch: unknown): unknown {
  if (!isMapping(patch)) return patch ?? undefined;
  const base = isMapping(target) ? target : {};
  const changes = Object.entries(patch).map(([key, value]): [string, unknown] => {
    const old = base[key];
    return holdsContainers(key) && isList(old) && isList(value)
      ? [key, old.map((item) => patched(item, namesake(value, item) ?? {}))]
      : [key, patched(old, value)];
  });
  return Object.fromEntries(
    Object.entries({ ...base, ...Object.fromEntries(changes) }).filter(([, value]) => value !== undefined),
  );
}
