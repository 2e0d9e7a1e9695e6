import { z } from "zod";
import { metadata } from "../snapshot/objects/common.ts";
import { groupBy } from "../util/collections.ts";
import { type Api, resourcePath } from "./api.ts";

const NETWORK_POLICIES = { apiVersion: "networking.k8s.io/v1", plural: "networkpolicies" };

export const policyPath = (namespace?: string, name?: string): string =>
  resourcePath(NETWORK_POLICIES, namespace, name);

const networkPolicy = z.object({
  kind: z.literal("NetworkPolicy").default("NetworkPolicy"),
  metadata,
  spec: z.looseObject({ policyTypes: z.array(z.string()).default([]) }),
});
const list = z.object({ items: z.array(networkPolicy) });

/** Returns the NetworkPolicies that restrict ingress, by namespace. */
export async function ingressPolicies(api: Api): Promise<ReadonlyMap<string, z.infer<typeof networkPolicy>[]>> {
  const { items } = await api.json(list, policyPath());
  return groupBy(
    items.filter(({ spec }) => spec.policyTypes.includes("Ingress")),
    (policy) => policy.metadata.namespace,
  );
}
