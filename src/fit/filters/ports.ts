import type { Pod } from "../../snapshot/objects/pod.ts";
import { isSidecar } from "../../snapshot/pods.ts";
import { memoize } from "../../util/memoize.ts";
import type { Filter, Misfit } from "../misfit.ts";

const ANY_ADDRESS = "0.0.0.0";

/** With `hostNetwork`, every container port is a host port. */
const hostPortsOf = memoize(({ spec }: Pod): { port: string; address: string }[] =>
  [...(spec.initContainers ?? []).filter(isSidecar), ...spec.containers]
    .flatMap((container) => container.ports ?? [])
    .flatMap(({ hostPort, containerPort, protocol = "TCP", hostIP }) => {
      const number = hostPort || (spec.hostNetwork && containerPort);
      return number ? { port: `${number}/${protocol}`, address: hostIP || ANY_ADDRESS } : [];
    }),
);

export const ports: Filter = (pod, snapshot) => {
  const wanted = hostPortsOf(pod);
  if (wanted.length === 0) return undefined;
  return (node) =>
    wanted.flatMap(({ port, address }) =>
      snapshot
        .podsOn(node)
        .filter((other) =>
          hostPortsOf(other).some(
            (held) => held.port === port && (held.address === address || [held.address, address].includes(ANY_ADDRESS)),
          ),
        )
        .map((other): Misfit => ({ reason: "port", port, other })),
    );
};
