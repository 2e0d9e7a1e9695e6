import { hiddenOf } from "../../controllers/runs/secrets.ts";
import type { Services } from "../../controllers/services.ts";
import { type Env, LOST_SECRET } from "../../domain/env.ts";
import type { Run } from "../../domain/run.ts";
import { present, unique } from "../../util/collections.ts";

// Any run may have written a file, so the values of the latest runs are hidden, and of those that its path names.

export const runsNamedIn = (path: string): string[] => path.match(/\brun-\w{6}\b/g) ?? [];

async function hiddenOfAll(runs: readonly Run[], services: Services, except?: string): Promise<Env> {
  return (
    await Promise.all(runs.filter(({ author }) => author !== except).map((run) => hiddenOf(run, services)))
  ).flat();
}

/** `except` is a person whose own runs are left out. */
export async function hiddenOfNamed(
  ids: readonly string[],
  group: string,
  services: Services,
  except?: string,
): Promise<Env> {
  const named = present(...(await Promise.all(unique(ids).map((id) => services.store.runs.get(id)))));
  return hiddenOfAll(
    named.filter((run) => run.group === group),
    services,
    except,
  );
}

/** A run whose secrets can no longer be read withholds its own folder, and not the whole volume. */
export async function hiddenOfLatest(group: string, services: Services, except?: string): Promise<Env> {
  const all = await hiddenOfAll(await services.store.runs.recent(group, 200), services, except);
  return all.filter((one) => one !== LOST_SECRET);
}

export const hiddenIn = async (paths: readonly string[], group: string, services: Services): Promise<Env> => [
  ...(await hiddenOfNamed(paths.flatMap(runsNamedIn), group, services)),
  ...(await hiddenOfLatest(group, services)),
];
