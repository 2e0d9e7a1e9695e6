import { nodeNames, some } from "../../diagnosis/names.ts";
import { isAutomaticTaint, isControlPlaneTaint } from "../../diagnosis/node-fits.ts";
import { say } from "../../locales/phrase.ts";
import { gpuNamesOf, gpuResourceAmong } from "../../snapshot/gpu-hardware.ts";
import { type Labels, matcher, showTaint } from "../../snapshot/labels.ts";
import type { Taint } from "../../snapshot/objects/common.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { givesGpu, isGpu } from "../../snapshot/quantity.ts";
import { HAMI } from "../../snapshot/shared-cards.ts";
import { groupBy, unique } from "../../util/collections.ts";
import type { HealthProblem, Check } from "../checkup.ts";

/** Returns the taints that dedicate a node to somebody. The GPU taint does not, since it admits every GPU pod. */
const dedications = ({ spec }: Node): Taint[] =>
  spec.taints.filter(
    (taint) =>
      !isAutomaticTaint(taint) &&
      !isControlPlaneTaint(taint) &&
      !isGpu(taint.key) &&
      !/^(DeletionCandidate|kubernetes\.azure\.com\/)/.test(taint.key),
  );

const namesTaint = (labels: Labels, { key, value }: Taint): boolean =>
  Object.entries(labels).some(
    ([name, text]) => name === key || (value !== undefined && !/^(true|yes|)$/.test(value) && text === value),
  );

const names = (nodes: readonly Node[]): ReturnType<typeof nodeNames> => nodeNames(nodes.map((node) => ({ node })));

export const dedicatedPools: Check = ({ snapshot, groups }) => {
  const selectors = groups.flatMap(({ pool }) =>
    pool && Object.keys(pool.selector).length > 0 ? matcher({ matchLabels: pool.selector }) : [],
  );
  const isSelected = ({ metadata }: Node): boolean => selectors.some((selects) => selects(metadata.labels));
  const tainted = snapshot.nodes.flatMap((node) => dedications(node).map((taint) => ({ node, taint })));
  const unlabelled = tainted.filter(({ node, taint }) => !namesTaint(node.metadata.labels, taint) && !isSelected(node));
  const withoutLabel = [...groupBy(unlabelled, ({ taint }) => showTaint(taint))].map(([taint, same]): HealthProblem => {
    const [
      {
        node,
        taint: { key, value = "true" },
      },
    ] = same;
    return {
      code: "pool-without-label",
      severity: "warning",
      summary: say("doctor.taintOnly", { taint, nodes: nodeNames(same) }),
      fix: say("taint.versusSelector"),
      commands: [`kubectl label node ${node.metadata.name} ${key}=${value}`],
    };
  });

  const keys = unique([
    "dedicated",
    ...tainted.map(({ taint }) => taint.key),
    ...groups.flatMap(({ pool }) => Object.keys(pool?.selector ?? {})),
  ]);
  const ownKeys = new Set(["dedicated", ...tainted.map(({ taint }) => taint.key)]);
  const open = snapshot.nodes.filter((node) => dedications(node).length === 0);
  const labelOf = (node: Node): string | undefined => {
    const key = keys.find((one) => one in node.metadata.labels && (ownKeys.has(one) || isSelected(node)));
    return key && `${key}=${node.metadata.labels[key]}`;
  };
  const withoutTaint = [...groupBy(open, labelOf)].flatMap(([label, nodes]): HealthProblem[] =>
    label
      ? [
          {
            code: "pool-without-taint",
            severity: "warning",
            summary: say("doctor.labelOnly", { label, nodes: names(nodes) }),
            fix: say("taint.versusSelector"),
            commands: [`kubectl taint node ${nodes[0].metadata.name} ${label}:NoSchedule`],
          },
        ]
      : [],
  );
  return [...withoutLabel, ...withoutTaint];
};

export const groupQuotas: Check = ({ snapshot, groups }) => {
  const quotas = snapshot.of("ResourceQuota");
  const namespaces = unique(groups.map(({ namespace }) => namespace)).filter((namespace) => quotas.covers(namespace));
  const resource = gpuResourceAmong(unique(snapshot.nodes.flatMap(gpuNamesOf)));
  const limitsGpus = (namespace: string): boolean =>
    quotas.in(namespace).some(({ spec }) =>
      Object.keys(spec.hard).some(
        (line) =>
          // HAMi itself enforces a quota on its memory.
          line === `limits.${HAMI.memory}` ||
          (line.startsWith("requests.") && (givesGpu(line.slice("requests.".length)) || line.includes("/devices"))),
      ),
    );
  return [
    ...groupBy(
      namespaces.filter((namespace) => !limitsGpus(namespace)),
      (namespace) => quotas.in(namespace).length > 0,
    ),
  ].map(([hasOne, same]) => ({
    code: hasOne ? "quota-without-gpus" : "group-without-quota",
    severity: "warning",
    summary: say(hasOne ? "doctor.noGpuQuota" : "doctor.noQuota", { namespaces: some(same, 8) }),
    fix: say("doctor.addQuota", { resource }),
    commands: [`kubectl create quota gpus -n ${same[0]} --hard requests.${resource}=1`],
  }));
};
