import { groupBy } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import type { ClaimSpec, ResourceClaim, ResourceSlice } from "./objects/devices.ts";
import type { Pod } from "./objects/pod.ts";
import { holdsResources } from "./pods.ts";
import type { Snapshot } from "./snapshot.ts";

// With dynamic resource allocation (DRA), pods ask for devices through claims, and nodes offer them in slices.

export interface Device {
  readonly id: string;
  readonly driver: string;
  /** This is undefined for a device that is not local to one node. */
  readonly node: string | undefined;
  readonly attributes: ResourceSlice["spec"]["devices"][number]["attributes"];
  /** The device overlaps others, as a MIG profile overlaps its card. */
  readonly partition: boolean;
}

const byNode = memoize((slices: readonly ResourceSlice[]): ReadonlyMap<string | undefined, Device[]> => {
  const pools = groupBy(slices, ({ spec }) => `${spec.driver}/${spec.pool.name}`);
  const devices = [...pools].flatMap(([pool, versions]) => {
    const newest = Math.max(...versions.map(({ spec }) => spec.pool.generation ?? 0));
    return versions
      .filter(({ spec }) => (spec.pool.generation ?? 0) === newest)
      .flatMap(({ spec: { driver, nodeName, devices: listed } }) =>
        listed.map(({ name, attributes, consumesCounters }) => ({
          id: `${pool}/${name}`,
          driver,
          node: nodeName,
          attributes,
          partition: consumesCounters !== undefined,
        })),
      );
  });
  return groupBy(devices, (device) => device.node);
});

export const devicesOn = (node: string | undefined, snapshot: Snapshot): readonly Device[] =>
  byNode(snapshot.of("ResourceSlice").all()).get(node) ?? [];

export const isGpuDevice = ({ driver }: Device): boolean => /(^|\.)gpu\./.test(driver);

const byDevice = memoize(
  (claims: readonly ResourceClaim[]): ReadonlyMap<string, ResourceClaim> =>
    new Map(
      claims.flatMap((claim) =>
        (claim.status.allocation?.devices.results ?? [])
          .filter(({ adminAccess }) => !adminAccess)
          .map(({ driver, pool, device }) => [`${driver}/${pool}/${device}`, claim] as const),
      ),
    ),
);

export const claimOn = (device: Device, snapshot: Snapshot): ResourceClaim | undefined =>
  byDevice(snapshot.of("ResourceClaim").all()).get(device.id);

/** Several pods can share one claim, and so one device. */
export function podsUsing({ metadata, status }: ResourceClaim, snapshot: Snapshot): Pod[] {
  return status.reservedFor
    .flatMap(({ name }) => snapshot.of("Pod").get(name, metadata.namespace) ?? [])
    .filter(holdsResources);
}

/** One of a pod's claims, or the template that it will be made from. Without `spec`, the object was not found. */
export interface Claimed {
  readonly kind: "ResourceClaim" | "ResourceClaimTemplate";
  readonly name: string;
  readonly spec?: ClaimSpec;
  readonly allocation?: ResourceClaim["status"]["allocation"];
}

export const deviceClassesOf = ({ spec }: Claimed): string[] =>
  (spec?.devices.requests ?? []).flatMap(
    ({ exactly, firstAvailable = [], deviceClassName }) =>
      exactly?.deviceClassName ?? deviceClassName ?? firstAvailable.map((one) => one.deviceClassName),
  );

export function claimsOf({ metadata: { namespace }, spec, status }: Pod, snapshot: Snapshot): Claimed[] {
  return (spec.resourceClaims ?? []).map(({ name, resourceClaimName, resourceClaimTemplateName = "" }): Claimed => {
    const made = resourceClaimName ?? status.resourceClaimStatuses?.find((own) => own.name === name)?.resourceClaimName;
    if (made) {
      const claim = snapshot.of("ResourceClaim").get(made, namespace);
      return { kind: "ResourceClaim", name: made, spec: claim?.spec, allocation: claim?.status.allocation };
    }
    const template = snapshot.of("ResourceClaimTemplate").get(resourceClaimTemplateName, namespace);
    return { kind: "ResourceClaimTemplate", name: resourceClaimTemplateName, spec: template?.spec.spec };
  });
}
