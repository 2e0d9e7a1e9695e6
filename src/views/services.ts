import { code, joined, say } from "../locales/phrase.ts";
import { endpointsOf, type Service } from "../snapshot/services.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Card } from "./card.ts";

export function servicesCard(namespace: string, services: readonly Service[], snapshot: Snapshot): Card {
  const isKnown = snapshot.isCurrent && snapshot.of("EndpointSlice").covers(namespace);
  const sections = services.map(({ metadata: { name }, spec: { type, ports } }) => {
    // The cluster's domain is left off: it is not always cluster.local, and every pod searches it.
    const host = `${name}.${namespace}.svc`;
    const isDown = isKnown && type !== "ExternalName" && !endpointsOf({ namespace, name }, snapshot).ready;
    const addresses = ports.map((port) =>
      joined(" · ", code(`${host}:${port.port}`), port.name, port.protocol === "TCP" ? undefined : port.protocol),
    );
    return {
      heading: joined(" · ", name, isDown ? say("services.down") : undefined),
      lines: addresses.length > 0 ? addresses : [code(host)],
    };
  });
  return {
    tone: "neutral",
    title: say("services.title", { namespace }),
    sections: [...sections, { lines: [say(services.length > 0 ? "services.hint" : "services.none")] }],
    overflow: "services.txt",
  };
}
