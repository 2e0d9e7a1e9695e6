import { z } from "zod";
import { createdAt, type KubeObject, listOf, metadata, optionalString } from "./objects/common.ts";
import type { Webhook } from "./objects/control.ts";
import type { Snapshot } from "./snapshot.ts";

export const service = z.object({
  metadata,
  spec: z.object({
    type: optionalString,
    ports: listOf(z.object({ name: optionalString, port: z.number(), protocol: z.string() })),
  }),
});
export type Service = z.infer<typeof service>;

export const serviceOf = (slice: KubeObject): string =>
  slice.metadata.labels["kubernetes.io/service-name"] ?? slice.metadata.name;

/**
 * Returns whether any endpoint is ready, how many there are, and the nodes of the ready ones (or of all, if none is).
 */
export function endpointsOf(
  { namespace, name }: { namespace: string; name: string },
  snapshot: Snapshot,
): { ready: boolean; count: number; nodes: string[] } {
  const all = snapshot
    .of("EndpointSlice")
    .in(namespace)
    .filter((slice) => serviceOf(slice) === name)
    .flatMap(({ endpoints }) => endpoints ?? []);
  const ready = all.filter(({ conditions }) => conditions.ready !== false);
  return {
    ready: ready.length > 0,
    count: all.length,
    nodes: (ready.length > 0 ? ready : all).flatMap(({ nodeName }) => nodeName ?? []),
  };
}

/** The cluster's domain is left off: it is not always cluster.local, and every pod searches it. */
export const hostOf = ({ metadata: { name, namespace } }: Service): string => `${name}.${namespace}.svc`;

/** Whether the service is known to have no ready endpoint. */
export const isDown = (one: Service, snapshot: Snapshot): boolean =>
  snapshot.isCurrent &&
  snapshot.of("EndpointSlice").covers(one.metadata.namespace) &&
  one.spec.type !== "ExternalName" &&
  !endpointsOf(one.metadata, snapshot).ready;

export function webhooksIn(snapshot: Snapshot): { webhook: Webhook; born: number }[] {
  return [
    ...snapshot.of("MutatingWebhookConfiguration").all(),
    ...snapshot.of("ValidatingWebhookConfiguration").all(),
  ].flatMap((configuration) => configuration.webhooks.map((webhook) => ({ webhook, born: createdAt(configuration) })));
}
