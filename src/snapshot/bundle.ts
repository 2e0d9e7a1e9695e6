import { z } from "zod";
import { MINUTE } from "../util/duration.ts";
import { MASK, maskSecrets } from "../util/secrets.ts";
import { columnsOf, type CustomObject, type Extras, type ExtraRole, ROLES } from "./extras.ts";
import type { KubeObject } from "./objects/common.ts";
import { lastSeenAt } from "./objects/event.ts";
import { ALL_KINDS, apiKindOf, type Kind, KINDS } from "./objects/kinds.ts";
import { podSpec } from "./objects/pod.ts";
import type { Snapshot } from "./snapshot.ts";

/**
 * A bundle adds this header to a plain `List`: when it was made and what was listed, so that "none" differs from "not
 * seen".
 */
export const bundleHeader = z.object({
  gpubot: z.object({
    format: z.literal(1),
    at: z.iso.datetime(),
    coverage: z.record(z.string(), z.union([z.literal("all"), z.array(z.string())])),
  }),
});

const LAST_EVENTS = { count: 5000, age: 120 * MINUTE };

/** Strips values from the containers that a snapshot keeps whole for patching. A snapshot holds no Secret. */
function withoutValues(key: string, value: unknown): unknown {
  const isPodSpec = key === "spec" && typeof value === "object" && value !== null && "containers" in value;
  if (key === "env" && Array.isArray(value)) return undefined;
  return isPodSpec ? podSpec.parse(value) : value;
}

/** Matches the name of a run's pod, and of an event about it. */
const OF_RUN = /^run-\w{6}-/;
/** An event or a status may quote a run's program, and so a secret whose value a bundle cannot know. */
const quotedOutput = z.looseObject({
  reason: z.string().regex(/^(Error|Completed|OOMKilled|Unhealthy|ProbeWarning|Failed\w+Hook)$/),
  message: z.string().transform(() => MASK),
});

/** Keeps only what is known to hold no secret, so custom values and a ConfigMap's data are left out. */
function harmless(role: ExtraRole, object: CustomObject): KubeObject[] {
  const { apiVersion, kind, metadata, spec, status } = object;
  if (role === "profileLabels") return [];
  const kept = {
    ssc: { spec: { mode: spec?.["mode"] }, columns: columnsOf(object) },
    nci: { columns: columnsOf(object) },
    ingress: { spec: { rules: spec?.["rules"] } },
    clusterPolicy: {},
    nodeClass: { spec: { nodeGroupID: spec?.["nodeGroupID"] }, status: { conditions: status?.["conditions"] } },
  }[role];
  const bundled = { apiVersion, kind, metadata, role, ...kept };
  return [bundled];
}

/** Returns one JSON file for support, which `--from` reads back. */
export function bundleOf(snapshot: Snapshot, extras: Extras | undefined): string {
  const at = snapshot.moment.asOf ?? snapshot.now;
  const objectsOf = (kind: Kind): readonly KubeObject[] =>
    kind === "Event"
      ? snapshot
          .of(kind)
          .all()
          .filter((event) => at - lastSeenAt(event) < LAST_EVENTS.age)
          .toSorted((a, b) => lastSeenAt(a) - lastSeenAt(b))
          .slice(-LAST_EVENTS.count)
      : snapshot
          .of(kind)
          .all()
          .filter(({ metadata }) => kind !== "ConfigMap" || metadata.name === KINDS.ConfigMap.only?.name);
  const items = [
    ...ALL_KINDS.flatMap((kind) =>
      objectsOf(kind).map((object) => ({ apiVersion: KINDS[kind].apiVersion, ...object, kind: apiKindOf(object) })),
    ),
    ...ROLES.flatMap((role) => (extras?.objects[role] ?? []).flatMap((object) => harmless(role, object))),
  ];
  // Any text may quote a credential. A name such as `sk-learn-…` only looks like one, and other objects refer to it.
  const names = new Set(items.flatMap(({ metadata }) => [metadata.name, metadata.namespace]));
  const withoutSecrets = (key: string, value: unknown): unknown =>
    typeof value === "string" && !names.has(value) ? maskSecrets(value) : withoutValues(key, value);
  const withoutOutput = (key: string, value: unknown): unknown =>
    withoutSecrets(key, quotedOutput.safeParse(value).data ?? value);
  const lines = items.map((item) =>
    JSON.stringify(item, OF_RUN.test(item.metadata.name) ? withoutOutput : withoutSecrets),
  );
  const coverage = Object.fromEntries(ALL_KINDS.map((kind) => [kind, snapshot.of(kind).coverage]));
  const header = JSON.stringify({
    apiVersion: "v1",
    kind: "List",
    gpubot: { format: 1, at: new Date(at).toISOString(), coverage },
  });
  // With one object on each line, the file is small and can still be searched.
  return `${header.slice(0, -1)},"items":[\n${lines.map((line) => ` ${line}`).join(",\n")}\n]}\n`;
}
