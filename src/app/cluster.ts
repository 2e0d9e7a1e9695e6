import type { Site } from "../controllers/services.ts";
import { listServices } from "../kubernetes/services.ts";
import { say } from "../locales/phrase.ts";
import { Refusal } from "../locales/user-error.ts";
import type { Card } from "../views/card.ts";
import { servicesCard } from "../views/services.ts";

export async function sharedServices(namespace: string | undefined, { cluster }: Site): Promise<Card> {
  if (!namespace) throw new Refusal(say("services.unset"));
  const services = await listServices(cluster.api, namespace);
  if (services === "forbidden") throw new Refusal(say("services.forbidden", { namespace }));
  if (services === "unreachable") throw new Refusal(say("services.unreachable"));
  return servicesCard(namespace, services, cluster.snapshot());
}
