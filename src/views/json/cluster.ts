import { z } from "zod";
import type { GroupEvents } from "../../answers/runs.ts";
import { gpuLedger } from "../../diagnosis/gpu-ledger.ts";
import { holdersOf, untilOf } from "../../diagnosis/holders.ts";
import { nameOf } from "../../diagnosis/names.ts";
import type { DayOfUse } from "../../domain/usage.ts";
import { linesOf } from "../../fit/quota.ts";
import { confidential } from "../../locales/phrase.ts";
import { lastSeenAt } from "../../snapshot/objects/event.ts";
import { toQuantity } from "../../snapshot/quantity.ts";
import { hostOf, isDown, type Service } from "../../snapshot/services.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { SECOND } from "../../util/duration.ts";
import { defineJson, instant, instantOf } from "./json.ts";

const isCurrent = z.boolean().describe("Whether the bot is in touch with the cluster.");
const unseen = "It is missing if the bot may not list these.";

const holder = z.object({
  namespace: z.string(),
  count: z.number(),
  until: instant,
  workloads: z.array(z.string()).describe("It is empty for another group."),
});
const stock = z.object({
  node: z.string(),
  resource: z.string(),
  model: z.string().optional(),
  unit: z.enum(["card", "share", "slice"]),
  state: z.enum(["open", "cordoned", "down"]),
  offered: z.number(),
  unheld: z.number().optional(),
  holders: z.array(holder),
});

export const holdersJson = defineJson(
  z.object({ isCurrent, gpus: z.array(stock).optional().describe(unseen) }),
  ({ snapshot }: { snapshot: Snapshot }, words) => ({
    isCurrent: snapshot.isCurrent,
    gpus: snapshot.of("Node").covers()
      ? gpuLedger(snapshot).map(({ node, resource, model, unit, state, offered, unheld, holdings }) => ({
          node: node.metadata.name,
          resource,
          model,
          unit,
          state,
          offered,
          unheld,
          holders: holdings.map((holding) => ({
            namespace: holding.namespace,
            count: holding.count,
            until: instantOf(untilOf(holding, snapshot)),
            workloads: holdersOf(holding, snapshot)
              .map((object) => words(confidential(holding.namespace, nameOf(object))))
              .filter(Boolean),
          })),
        }))
      : undefined,
  }),
);

type Namespace = Pick<GroupEvents, "namespace" | "snapshot">;

const allCurrent = (groups: readonly Namespace[]): boolean => groups.every(({ snapshot }) => snapshot.isCurrent);
const allSeen = (groups: readonly Namespace[], kind: "ResourceQuota" | "Event"): boolean =>
  groups.every(({ namespace, snapshot }) => snapshot.of(kind).covers(namespace));

const quotaLine = z.object({ quota: z.string(), resource: z.string(), used: z.string(), hard: z.string() });

export const quotaJson = defineJson(
  z.object({ isCurrent, quotas: z.array(quotaLine).optional().describe(unseen) }),
  (groups: readonly Namespace[]) => ({
    isCurrent: allCurrent(groups),
    quotas: allSeen(groups, "ResourceQuota")
      ? groups
          .flatMap(({ namespace, snapshot }) =>
            snapshot
              .of("ResourceQuota")
              .in(namespace)
              .flatMap((quota) => linesOf(quota, snapshot)),
          )
          .map(({ quota, line, used, hard }) => ({
            quota: quota.metadata.name,
            resource: line,
            used: toQuantity(line, used),
            hard: toQuantity(line, hard),
          }))
      : undefined,
  }),
);

const event = z.object({
  at: instant,
  isWarning: z.boolean(),
  about: z.string(),
  reason: z.string(),
  message: z.string(),
});

export const eventsJson = defineJson(
  z.object({ isCurrent, events: z.array(event).optional().describe(unseen) }),
  (groups: readonly GroupEvents[]) => ({
    isCurrent: allCurrent(groups),
    events: allSeen(groups, "Event")
      ? groups
          .flatMap(({ events }) => events)
          .toSorted((a, b) => lastSeenAt(a) - lastSeenAt(b))
          .map((one) => ({
            at: instantOf(lastSeenAt(one)),
            isWarning: one.type === "Warning",
            about: `${one.involvedObject.kind.toLowerCase()}/${one.involvedObject.name}`,
            reason: one.reason,
            message: one.message,
          }))
      : undefined,
  }),
);

const port = z.object({ name: z.string().optional(), port: z.number(), protocol: z.string() });
const service = z.object({ name: z.string(), host: z.string(), isDown: z.boolean(), ports: z.array(port) });

export const servicesJson = defineJson(
  z.object({ services: z.array(service) }),
  ({ found, snapshot }: { found: readonly Service[]; snapshot: Snapshot }) => ({
    services: found.map((one) => ({
      name: one.metadata.name,
      host: hostOf(one),
      isDown: isDown(one, snapshot),
      ports: [...one.spec.ports],
    })),
  }),
);

const dayOfUse = z.object({ day: z.iso.date(), gpuSeconds: z.number(), runs: z.number(), waitedSeconds: z.number() });

export const usageJson = defineJson(z.object({ days: z.array(dayOfUse) }), (days: readonly DayOfUse[]) => ({
  days: days.map(({ day, gpuTime, runs, waited }) => ({
    day,
    gpuSeconds: Math.round(gpuTime / SECOND),
    runs,
    waitedSeconds: Math.round(waited / SECOND),
  })),
}));
