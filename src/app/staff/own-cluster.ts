import type { Services } from "../../controllers/services.ts";
import type { Cluster } from "../../kubernetes/cluster.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import { until } from "../../system/time.ts";

/** Returns the bot's own account once it has loaded the cluster. */
export async function ownCluster({ clusters }: Services): Promise<Cluster> {
  const cluster = clusters.own();
  await until("the cluster", () => cluster.link !== "loading", { timeout: 5000 }).catch(() => undefined);
  if (cluster.link !== "current") throw new UserError(say("access.unreachable"), say("fixed.nothingChanged"));
  if (!cluster.snapshot().of("Namespace").covers()) throw new UserError(say("setup.blind"));
  return cluster;
}
