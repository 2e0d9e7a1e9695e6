import { chargeOf, podsUnder } from "../../fit/quota.ts";
import { podsUsing } from "../../snapshot/devices.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { amountOf, toQuantity } from "../../snapshot/quantity.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { sum, unique } from "../../util/collections.ts";

/** Returns the cluster after these pods are gone and the controllers have freed their quota and their devices. */
export function without(pods: readonly Pod[], snapshot: Snapshot): Snapshot {
  if (pods.length === 0) return snapshot;
  const gone = new Set(pods);
  const namespaces = unique(pods.map(({ metadata }) => metadata.namespace));
  const quotas = namespaces
    .flatMap((namespace) => snapshot.of("ResourceQuota").in(namespace))
    .map((quota) => {
      const leaving = podsUnder(quota, snapshot).filter((pod) => gone.has(pod));
      const used = Object.entries(quota.status.used).map(([line, quantity]): [string, string] => [
        line,
        toQuantity(line, Math.max(0, amountOf(line, quantity) - sum(leaving, (pod) => chargeOf(pod, line)))),
      ]);
      return { ...quota, status: { used: Object.fromEntries(used) } };
    });
  const released = namespaces
    .flatMap((namespace) => snapshot.of("ResourceClaim").in(namespace))
    .filter((claim) => claim.status.reservedFor.length > 0 && podsUsing(claim, snapshot).every((pod) => gone.has(pod)))
    .map((claim) => ({ ...claim, status: { reservedFor: [] } }));
  return snapshot.with("Pod", [], pods).with("ResourceQuota", quotas).with("ResourceClaim", released);
}

export const seatedOn = (nodeName: string | undefined, pod: Pod): Pod => ({ ...pod, spec: { ...pod.spec, nodeName } });
