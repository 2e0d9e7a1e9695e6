import { type Claimed, claimOn, claimsOf, type Device, devicesOn } from "../../snapshot/devices.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { allOf, type Filter, type Misfit, type NodeCheck } from "../misfit.ts";
import { unmetTerms } from "./selector.ts";

const CLAUSE =
  /^device\.(?:driver|attributes\[['"](?<domain>[^'"]+)['"]\]\.(?<name>\w+))\s*==\s*['"](?<value>[^'"]*)['"]$/;

/** Parses the CEL that drivers ship, which is equalities joined by `&&`. Returns undefined for any other expression. */
export function readSelector(expression: string): ((device: Device) => boolean) | undefined {
  const clauses = expression.split("&&").map((clause) => CLAUSE.exec(clause.trim())?.groups);
  if (!clauses.every((clause) => clause !== undefined)) return undefined;
  return ({ driver, attributes }) =>
    clauses.every(({ domain, name, value }) => {
      if (!name) return driver === value;
      return (attributes[`${domain}/${name}`] ?? (domain === driver ? attributes[name] : undefined))?.string === value;
    });
}

export interface DeviceRequest {
  readonly deviceClass: string;
  readonly count: number;
  /** The selectors of the request and of its class. */
  readonly expressions: readonly string[];
}

export function requestsIn({ spec }: Claimed, snapshot: Snapshot): DeviceRequest[] {
  return (spec?.devices.requests ?? []).flatMap(({ exactly }) => {
    if (!exactly) return [];
    const ofClass = snapshot.of("DeviceClass").get(exactly.deviceClassName)?.spec.selectors ?? [];
    const expressions = [...ofClass, ...exactly.selectors].flatMap(({ cel }) => cel?.expression ?? []);
    return { deviceClass: exactly.deviceClassName, count: exactly.adminAccess ? 0 : exactly.count, expressions };
  });
}

export const devices: Filter = (pod, snapshot) => {
  const claims = claimsOf(pod, snapshot);
  if (claims.length === 0) return undefined;
  const requests = claims.filter(({ allocation }) => !allocation).flatMap((claim) => requestsIn(claim, snapshot));
  const classes = snapshot.of("DeviceClass");
  const missing: Misfit[] = [
    ...claims.filter(({ kind, spec }) => !spec && snapshot.of(kind).covers(pod.metadata.namespace)),
    ...requests
      .filter(({ deviceClass }) => classes.covers() && !classes.get(deviceClass))
      .map(({ deviceClass }) => ({ kind: "DeviceClass", name: deviceClass })),
  ].map(({ kind, name }) => ({ reason: "device-object", kind, name }));
  if (missing.length > 0) return () => missing;

  const pinned = claims.map(
    ({ name, allocation }): NodeCheck =>
      (node) =>
        unmetTerms(allocation?.nodeSelector, node).length > 0 ? [{ reason: "device-elsewhere", claim: name }] : [],
  );
  return allOf([...pinned, snapshot.of("ResourceSlice").covers() ? allocating(requests, snapshot) : undefined]);
};

function allocating(requests: readonly DeviceRequest[], snapshot: Snapshot): NodeCheck {
  const wants = requests.map((request) => ({ ...request, tests: request.expressions.map(readSelector) }));
  return (node) => {
    const offered = [...devicesOn(node.metadata.name, snapshot), ...devicesOn(undefined, snapshot)];
    const given = new Set<Device>();
    return wants.flatMap(({ deviceClass, count, tests }): Misfit[] => {
      const matching = offered.filter((device) => !given.has(device) && tests.every((test) => test?.(device) ?? true));
      const free = matching.filter((device) => !claimOn(device, snapshot));
      for (const device of free.slice(0, count)) given.add(device);
      return free.length >= count
        ? []
        : [{ reason: "device", deviceClass, requested: count, free: free.length, allocatable: matching.length }];
    });
  };
}
