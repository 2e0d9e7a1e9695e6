import { some } from "../diagnosis/names.ts";
import { say } from "../locales/phrase.ts";
import { KINDS } from "../snapshot/objects/kinds.ts";
import { presentFaults } from "./checks/faults.ts";
import { gpuChain, kernelVersions, runtimeClass } from "./checks/gpu-chain.ts";
import { nodeClasses, nodePools } from "./checks/karpenter.ts";
import {
  ingressGateway,
  injection,
  kubeflowWorkers,
  networkAgents,
  notebooks,
  stuckClaims,
} from "./checks/kubeflow.ts";
import { dedicatedPools, groupQuotas } from "./checks/sharing.ts";
import { ciliumValues, nodeConfigurations, platformServices, redirectHost } from "./checks/shturval.ts";
import type { HealthProblem, Check, Examination } from "./checkup.ts";

/** The checks go from the bottom of the stack up, so that a cause is listed before its effects. */
const CHECKS: readonly Check[] = [
  networkAgents,
  presentFaults,
  platformServices,
  nodeConfigurations,
  gpuChain,
  kernelVersions,
  runtimeClass,
  nodeClasses,
  nodePools,
  kubeflowWorkers,
  ciliumValues,
  injection,
  ingressGateway,
  redirectHost,
  stuckClaims,
  notebooks,
  dedicatedPools,
  groupQuotas,
  outOfView,
];

/** Returns the problems, with faults before warnings. */
export function examine(examination: Examination): HealthProblem[] {
  const checks = examination.snapshot.moment.asOf === undefined ? [presentFaults] : CHECKS;
  return checks
    .flatMap((check) => check(examination))
    .toSorted((a, b) => Number(a.severity === "warning") - Number(b.severity === "warning"));
}

function outOfView({ snapshot, extras }: Examination): HealthProblem[] {
  const hasKubeflow = snapshot.of("Namespace").get("kubeflow") !== undefined;
  const unread = [
    ...(["Node", "Pod", "Namespace"] as const)
      .filter((kind) => !snapshot.of(kind).covers())
      .map((kind) => KINDS[kind].plural),
    ...(extras?.unread ?? []).filter((name) => name !== "ingresses" || hasKubeflow),
  ];
  if (unread.length === 0) return [];
  return [
    {
      code: "out-of-view",
      severity: "warning",
      summary: say("doctor.outOfView", { kinds: some(unread, 8) }),
      fix: say("doctor.grantView"),
    },
  ];
}
