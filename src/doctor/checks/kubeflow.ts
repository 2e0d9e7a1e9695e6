import { diagnose } from "../../diagnosis/diagnose.ts";
import { ownersOf } from "../../diagnosis/holders.ts";
import { fullNameOf, some } from "../../diagnosis/names.ts";
import { isControlPlaneTaint } from "../../diagnosis/node-fits.ts";
import { lacksProxy } from "../../diagnosis/rules/sidecars.ts";
import { NETWORK_AGENT } from "../../diagnosis/rules/webhooks.ts";
import { isWell, subjectOf } from "../../diagnosis/subject.ts";
import { atMost, joined, say } from "../../locales/phrase.ts";
import { isReady } from "../../snapshot/nodes.ts";
import { createdAt, instant } from "../../snapshot/objects/common.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { holdsResources, isLive, volumeClaimsOf } from "../../snapshot/pods.ts";
import type { Snapshot } from "../../snapshot/snapshot.ts";
import { MINUTE } from "../../util/duration.ts";
import type { HealthProblem, Check, Examination } from "../checkup.ts";

const WORKERS_NEEDED = 3;
const INJECTION_POLICY = "enforce-istio-injection-kubeflow";
/** Restarts in the first minutes are normal. */
const SETTLING = 5 * MINUTE;

const profilesIn = (snapshot: Snapshot): string[] =>
  snapshot
    .of("Namespace")
    .all()
    .flatMap(({ metadata }) =>
      metadata.labels["app.kubernetes.io/part-of"] === "kubeflow-profile" ? metadata.name : [],
    );

const hasKubeflow = ({ snapshot, extras }: Examination): boolean =>
  snapshot.of("Namespace").get("kubeflow") !== undefined ||
  profilesIn(snapshot).length > 0 ||
  (extras?.objects.ssc ?? []).some(({ metadata }) => metadata.name.startsWith("kubeflow"));

const isFailing = (pod: Pod, now: number): boolean =>
  isLive(pod) && !isWell(pod, now) && now - createdAt(pod) > SETTLING;

export const kubeflowWorkers: Check = (examination) => {
  const { snapshot } = examination;
  const workers = snapshot.nodes.filter((node) => isReady(node) && !node.spec.taints.some(isControlPlaneTaint));
  if (!hasKubeflow(examination) || !snapshot.of("Node").covers() || workers.length >= WORKERS_NEEDED) return [];
  const waiting = snapshot.podsWithoutNode.length > 0;
  return [
    {
      code: "kubeflow-workers",
      severity: waiting ? "fault" : "warning",
      summary: say("doctor.fewWorkers", { count: workers.length, needed: WORKERS_NEEDED }),
      fix: say("doctor.addWorker"),
    },
  ];
};

/** Until the network agent is ready on a node, no pod there can be reached, Istio's injector included. */
export const networkAgents: Check = ({ snapshot }) => {
  const agents = snapshot
    .of("Pod")
    .all()
    .filter(
      (pod) =>
        pod.metadata.ownerReferences?.[0]?.kind === "DaemonSet" &&
        NETWORK_AGENT.test(pod.metadata.name) &&
        isFailing(pod, snapshot.now),
    );
  const [first] = agents;
  if (!first) return [];
  const { name, namespace } = first.metadata;
  return [
    {
      code: "network-agent",
      severity: "fault",
      summary: say("doctor.networkAgent", { nodes: some(agents.map(({ spec }) => spec.nodeName ?? "?")) }),
      evidence: [fullNameOf(first)],
      fix: say("doctor.mendNetwork"),
      commands: [`kubectl logs ${name} -n ${namespace}`],
    },
  ];
};

export const injection: Check = (examination) => {
  const { snapshot, extras } = examination;
  const problems: HealthProblem[] = [];
  const unlabelled = profilesIn(snapshot).filter((name) => {
    const labels = snapshot.of("Namespace").get(name)?.metadata.labels ?? {};
    return labels["istio-injection"] !== "enabled" && !labels["istio.io/rev"] && !labels["istio.io/dataplane-mode"];
  });
  if (unlabelled.length > 0) {
    const commands = [
      `kubectl label namespace ${unlabelled.slice(0, 20).join(" ")} istio-injection=enabled --overwrite`,
    ];
    problems.push({
      code: "profile-injection",
      severity: "fault",
      summary: say("doctor.profileLabel", { namespaces: some(unlabelled) }),
      fix: say("doctor.labelProfile"),
      commands,
    });
  }
  const bare = snapshot
    .of("Pod")
    .all()
    .filter((pod) => lacksProxy(pod, snapshot));
  if (bare.length > 0)
    problems.push({
      code: "sidecar-missing",
      severity: "fault",
      summary: say("doctor.noProxy", { count: bare.length }),
      evidence: atMost(4, bare.map(fullNameOf)),
      fix: say("doctor.recreatePods"),
    });

  const { profileLabels = [], clusterPolicy } = extras?.objects ?? {};
  const [labelData] = profileLabels;
  if (
    labelData &&
    !profileLabels.some(({ data = {} }) => /istio-injection\W+enabled/.test(Object.entries(data).flat().join(" ")))
  )
    problems.push({
      code: "profile-labels",
      severity: "warning",
      summary: say("doctor.profileDefaults", { name: labelData.metadata.name }),
      fix: say("doctor.addProfileDefault"),
    });
  if (
    hasKubeflow(examination) &&
    extras?.objects.ssc &&
    clusterPolicy?.every(({ metadata }) => metadata.name !== INJECTION_POLICY)
  )
    problems.push({
      code: "injection-policy",
      severity: "warning",
      summary: say("doctor.noPolicy", { name: INJECTION_POLICY }),
      fix: say("doctor.restorePolicy"),
    });
  return problems;
};

export const ingressGateway: Check = ({ snapshot }) => {
  const gateways = snapshot
    .of("Pod")
    .all()
    .filter((pod) => pod.metadata.name.includes("ingressgateway") && holdsResources(pod));
  const [first] = gateways;
  if (!first || !gateways.every((pod) => isFailing(pod, snapshot.now))) return [];
  const evidence = diagnose(subjectOf(first, snapshot), snapshot)
    .slice(0, 1)
    .flatMap((finding) => [finding.summary, ...finding.evidence]);
  const commands = [`kubectl describe pod ${first.metadata.name} -n ${first.metadata.namespace}`];
  return [
    {
      code: "ingress-gateway",
      severity: "fault",
      summary: say("doctor.gateway", { name: fullNameOf(first) }),
      evidence,
      fix: say("doctor.mendGateway"),
      commands,
    },
  ];
};

export const stuckClaims: Check = ({ snapshot }) =>
  snapshot
    .of("PersistentVolumeClaim")
    .all()
    .filter(({ metadata }) => snapshot.now - (instant(metadata.deletionTimestamp) ?? snapshot.now) > 2 * MINUTE)
    .slice(0, 5)
    .map((claim) => {
      const { name, namespace, finalizers = [] } = claim.metadata;
      const users = snapshot
        .of("Pod")
        .in(namespace)
        .filter((pod) => pod.spec.nodeName && volumeClaimsOf(pod).includes(name));
      const reason =
        users.length > 0
          ? say("volume.keptBy", { owners: ownersOf(users, snapshot) })
          : say("terminating.finalizers", { finalizers: some(finalizers) });
      return {
        code: "volume-terminating",
        severity: "fault",
        summary: say("doctor.stuckClaim", { name: fullNameOf(claim) }),
        evidence: [reason],
        fix: say("doctor.freeClaim"),
        commands: [`kubectl describe pvc ${name} -n ${namespace}`],
      };
    });

export const notebooks: Check = ({ snapshot }) =>
  snapshot
    .of("StatefulSet")
    .all()
    .filter(
      ({ metadata, spec }) =>
        metadata.ownerReferences?.[0]?.kind === "Notebook" || "notebook-name" in spec.template.metadata.labels,
    )
    .map((notebook) => subjectOf(notebook, snapshot))
    .filter(
      ({ stage, pod, refusal }) =>
        refusal !== undefined ||
        (stage !== "idle" &&
          stage !== "admission" &&
          !isWell(pod, snapshot.now) &&
          snapshot.now - createdAt(pod) > MINUTE),
    )
    .slice(0, 5)
    .flatMap((subject): HealthProblem[] => {
      const [finding] = diagnose(subject, snapshot);
      const { name, namespace } = subject.workload.metadata;
      if (!finding) return [];
      return [
        {
          code: "notebook-not-starting",
          severity: finding.waitingHelps ? "warning" : "fault",
          summary: joined(" ", say("doctor.notebook", { name: fullNameOf(subject.workload) }), finding.summary),
          evidence: finding.evidence.slice(0, 3),
          fix: finding.remedies[0]?.text ?? say("unknown.ask"),
          commands: [`gpubot why-pending statefulset/${name} -n ${namespace}`],
        },
      ];
    });
