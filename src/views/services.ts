import { code, joined, say } from "../locales/phrase.ts";
import { hostOf, isDown, type Service } from "../snapshot/services.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Card } from "./card.ts";

export function servicesCard(namespace: string, services: readonly Service[], snapshot: Snapshot): Card {
  const sections = services.map((service) => {
    const host = hostOf(service);
    const addresses = service.spec.ports.map((port) =>
      joined(" · ", code(`${host}:${port.port}`), port.name, port.protocol === "TCP" ? undefined : port.protocol),
    );
    return {
      heading: joined(" · ", service.metadata.name, isDown(service, snapshot) ? say("services.down") : undefined),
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
