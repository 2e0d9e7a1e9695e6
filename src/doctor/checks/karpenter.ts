import { z } from "zod";
import { some } from "../../diagnosis/names.ts";
import { gpuPools } from "../../diagnosis/rules/karpenter.ts";
import { code, say } from "../../locales/phrase.ts";
import { gpuSignOf } from "../../snapshot/gpu-hardware.ts";
import { meets, showRequirement } from "../../snapshot/labels.ts";
import { conditions } from "../../snapshot/objects/common.ts";
import { amountOf } from "../../snapshot/quantity.ts";
import type { HealthProblem, Check } from "../checkup.ts";

const status = z.object({ conditions });

export const nodeClasses: Check = ({ snapshot, extras }) => {
  const classes = extras?.objects.nodeClass;
  if (!classes) return [];
  const unready = classes.flatMap(({ kind, metadata: { name }, ...nodeClass }): HealthProblem[] => {
    const ready = status.safeParse(nodeClass.status ?? {}).data?.conditions.find(({ type }) => type === "Ready");
    if (ready?.status === "True") return [];
    const evidence = ready ? [say("karpenter.says", { text: `${ready.reason}: ${ready.message}` })] : [];
    const fix = say(kind.startsWith("Timeweb") ? "doctor.timewebGroup" : "doctor.mendNodeClass");
    return [
      {
        code: "node-class-not-ready",
        severity: "fault",
        summary: say("doctor.nodeClassNotReady", { kind, name }),
        evidence,
        fix,
        commands: [`kubectl describe ${kind.toLowerCase()} ${name}`],
      },
    ];
  });
  const dangling = snapshot
    .of("NodePool")
    .all()
    .flatMap(({ metadata, spec }): HealthProblem[] => {
      const { kind, name } = spec.template.spec.nodeClassRef ?? {};
      if (!kind || !name || classes.some((one) => one.kind === kind && one.metadata.name === name)) return [];
      return [
        {
          code: "node-class-missing",
          severity: "fault",
          summary: say("doctor.nodeClassMissing", { pool: metadata.name, kind, name }),
          fix: say("missing.correct", { field: "nodeClassRef" }),
        },
      ];
    });
  return [...unready, ...dangling];
};

/** Timeweb Cloud's provider can launch only these. */
const TIMEWEB: Readonly<Record<string, string>> = {
  "kubernetes.io/arch": "amd64",
  "kubernetes.io/os": "linux",
  "topology.kubernetes.io/zone": "spb-3",
};

export const nodePools: Check = ({ snapshot }) => {
  const pools = snapshot.of("NodePool").all();
  const each = pools.flatMap(
    ({ metadata: { name: pool }, spec: { limits, template }, status: { resources } }): HealthProblem[] => {
      const onTimeweb = template.spec.nodeClassRef?.kind.startsWith("Timeweb");
      const impossible = template.spec.requirements.filter(
        (one) => onTimeweb && one.key in TIMEWEB && !meets(TIMEWEB[one.key], one),
      );
      const full = Object.keys(limits).filter(
        (resource) => amountOf(resource, resources[resource]) >= amountOf(resource, limits[resource]),
      );
      return [
        ...(impossible.length > 0
          ? [
              {
                code: "node-pool-requirements",
                severity: "fault",
                summary: say("doctor.impossiblePool", {
                  pool,
                  requirements: impossible.map((one) => code(showRequirement(one))),
                }),
                fix: say("doctor.timewebOnly"),
              } as const,
            ]
          : []),
        ...(full.length > 0
          ? [
              {
                code: "node-pool-full",
                severity: "warning",
                summary: say("autoscaler.limit", { pools: code(pool) }),
                evidence: full.map((resource) =>
                  say("karpenter.limit", {
                    pool,
                    resource,
                    max: limits[resource] ?? "",
                    used: resources[resource] ?? "0",
                  }),
                ),
                fix: say("autoscaler.raise"),
              } as const,
            ]
          : []),
      ];
    },
  );
  if (pools.length === 0 || gpuPools(pools).length > 0) return each;
  const severity = snapshot.nodes.some(gpuSignOf) ? "warning" : "fault";
  return [
    ...each,
    {
      code: "node-pool-no-gpu",
      severity,
      summary: say("doctor.noGpuPool", { pools: some(pools.map(({ metadata }) => metadata.name)) }),
      fix: say("doctor.addGpuType"),
    },
  ];
};
