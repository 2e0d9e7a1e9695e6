import type { Site } from "../controllers/services.ts";
import { listServices } from "../kubernetes/services.ts";
import { say } from "../locales/phrase.ts";
import { UserError } from "../locales/user-error.ts";
import type { Card } from "../views/card.ts";
import { servicesCard } from "../views/services.ts";

export async function sharedServices(namespace: string | undefined, { cluster }: Site): Promise<Card> {
  if (!namespace) throw new UserError(say("services.unset"));
  const services = await listServices(cluster.api, namespace);
  if (services === "forbidden") throw new UserError(say("services.forbidden", { namespace }));
  if (services === "unreachable") throw new UserError(say("services.unreachable"));
  return servicesCard(namespace, services, cluster.snapshot());
}
