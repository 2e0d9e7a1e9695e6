import { say, type Text } from "../../locales/phrase.ts";
import { GKE_POOL, gpuModelOf, sharesGpus } from "../../snapshot/gpu-hardware.ts";
import { isK3s } from "../../snapshot/nodes.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import { gpusOf } from "../../snapshot/pods.ts";
import { type Finding, staff, you } from "../finding.ts";
import { containerName } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import type { Symptom } from "../program/symptoms.ts";

const MISSING_DRIVER = new Set<Symptom>(["gpu-runtime-missing", "no-driver-warning", "old-or-no-driver"]);

interface Sighting {
  readonly container: string;
  readonly image: string;
  readonly log: string;
  readonly evidence: readonly Text[];
}

/** What a symptom in a container's output means on the node where it ran. */
export function symptomFinding(symptom: Symptom, seen: Sighting, inquiry: Inquiry): Finding[] {
  const { pod, snapshot } = inquiry;
  const node = snapshot.of("Node").get(pod.spec.nodeName ?? "");
  const { container, image, evidence } = seen;
  const values = { container: containerName(container, inquiry), image, registry: "" };
  const onGke = node !== undefined && GKE_POOL in node.metadata.labels;
  // GKE mounts the driver in a folder where newer CUDA images do not look.
  if (onGke && gpusOf(pod) > 0 && MISSING_DRIVER.has(symptom) && !seen.log.includes("Driver Version"))
    return [
      {
        code: "gpu-runtime-missing",
        summary: say("runtime.summary", values),
        evidence: [...evidence, say("runtime.gkeFolder")],
        remedies: [you(say(inquiry.isRun ? "runtime.gkePathForRun" : "runtime.gkePath"))],
      },
    ];
  switch (symptom) {
    case "gpu-runtime-missing":
    case "no-driver-warning":
      return [runtimeMissing(seen, inquiry)];
    case "old-or-no-driver": {
      // With no driver at all, CUDA prints the same error as with an old one.
      const sawDriver = seen.log.includes("Driver Version");
      const given = gpusOf(pod) > 0 && !lacksRuntimeClass(inquiry);
      return [sawDriver || given ? driverMismatch(seen, node) : runtimeMissing(seen, inquiry)];
    }
    case "driver-mismatch":
      return [driverMismatch(seen, node)];
    case "profiler-permission":
      return [
        { code: symptom, summary: say(`cause.${symptom}`), evidence, remedies: [staff(say(`advice.${symptom}`))] },
      ];
    default: {
      const facts = symptom === "gpu-arch-mismatch" || symptom === "gpu-out-of-memory" ? cardLines(node) : [];
      const advice = symptom === "shm-too-small" && inquiry.isRun ? say("shm.moreForRun") : say(`advice.${symptom}`);
      return [
        {
          code: symptom,
          summary: say(`cause.${symptom}`, values),
          evidence: [...evidence, ...facts],
          remedies: [you(advice)],
        },
      ];
    }
  }
}

function lacksRuntimeClass({ pod, snapshot }: Inquiry): boolean {
  const classes = snapshot.of("RuntimeClass");
  const onK3s = snapshot.nodes.some(isK3s);
  return !pod.spec.runtimeClassName && (classes.get("nvidia") !== undefined || onK3s);
}

function runtimeMissing({ container, evidence }: Sighting, inquiry: Inquiry): Finding {
  const { pod, isRun } = inquiry;
  const node = pod.spec.nodeName ?? "";
  const limits = pod.spec.containers.find(({ name }) => name === container)?.resources?.limits ?? {};
  const noLimit = gpusOf(pod) === 0 || !Object.keys(limits).some((resource) => resource.includes("/"));
  const asksNone = noLimit && !pod.spec.resourceClaims?.length;
  const noClass = !pod.spec.runtimeClassName && !(isRun && asksNone);
  const remedies = [
    ...(asksNone ? [you(say(isRun ? "runtime.askForRun" : "runtime.addLimit"))] : []),
    ...(noClass ? [isRun ? staff(say("runtime.setClass")) : you(say("runtime.addClass"))] : []),
  ];
  return {
    code: "gpu-runtime-missing",
    summary: say("runtime.summary", { container: containerName(container, inquiry) }),
    evidence: [
      ...evidence,
      ...(asksNone ? [say("runtime.noLimit")] : []),
      ...(noClass ? [say("runtime.noClass")] : []),
      say("runtime.notTheImage"),
    ],
    remedies: remedies.length > 0 ? remedies : [staff(say("runtime.checkNode", { node }))],
  };
}

function driverMismatch({ image, evidence }: Sighting, node: Node | undefined): Finding {
  const labels = node?.metadata.labels ?? {};
  const version = (part: string): string | undefined =>
    labels[`nvidia.com/cuda.${part}-version.full`] ??
    (labels[`nvidia.com/cuda.${part}.major`] &&
      `${labels[`nvidia.com/cuda.${part}.major`]}.${labels[`nvidia.com/cuda.${part}.minor`]}`);
  const [driver, cuda] = [version("driver"), version("runtime")];
  return {
    code: "driver-mismatch",
    summary: say("driver.summary", { image }),
    evidence: [
      ...evidence,
      ...(node && driver && cuda ? [say("driver.supports", { node: node.metadata.name, driver, cuda })] : []),
    ],
    remedies: [you(cuda ? say("driver.buildOn", { cuda }) : say("driver.buildOlder")), staff(say("driver.update"))],
  };
}

function cardLines(node: Node | undefined): Text[] {
  const model = node && gpuModelOf(node);
  if (!node || !model) return [];
  const { name, labels } = node.metadata;
  const [major, minor, memory] = ["compute.major", "compute.minor", "memory"].map(
    (key) => labels[`nvidia.com/gpu.${key}`],
  );
  const details = [model, ...(major ? [`sm_${major}${minor ?? 0}`] : []), ...(memory ? [`${memory} MiB`] : [])].join(
    ", ",
  );
  return [say("card.model", { node: name, details }), ...(sharesGpus(node) ? [say("card.timeSliced")] : [])];
}
