import { say } from "../../locales/phrase.ts";
import { GKE_POOL } from "../../snapshot/gpu-hardware.ts";
import { isK3s } from "../../snapshot/nodes.ts";
import { MINUTE } from "../../util/duration.ts";
import { present } from "../../util/collections.ts";
import { type Finding, staff, you } from "../finding.ts";
import {
  type Explain,
  findingOf,
  gpusGiven,
  launchOf,
  noted,
  printed,
  showing,
  shows,
  type Sighting,
  usesGpu,
  valuesOf,
} from "./sighting.ts";
import { FALLBACKS, LASTING_ERRORS } from "./signatures/signs.ts";

// These explain why a program cannot use the GPU at all.

const isOnGke = ({ node }: Sighting): boolean => node !== undefined && GKE_POOL in node.metadata.labels;

export function lacksRuntimeClass({ pod, snapshot }: Sighting): boolean {
  const hasClass = snapshot.of("RuntimeClass").get("nvidia") !== undefined || snapshot.nodes.some(isK3s);
  return !pod.spec.runtimeClassName && hasClass;
}

function runtimeMissing(sighting: Sighting): Finding {
  const { pod, snapshot, hasOptions, container, evidence } = sighting;
  const values = valuesOf(sighting);
  const asksNone = gpusGiven(container) === 0 && !pod.spec.resourceClaims?.length;
  const noClass = !pod.spec.runtimeClassName && !(hasOptions && asksNone) && !isOnGke(sighting);
  // A pod that names a RuntimeClass which does not exist is refused.
  const mayHaveClass = lacksRuntimeClass(sighting) || snapshot.of("RuntimeClass").coverage !== "all";
  const remedies = present(
    asksNone && you(say(hasOptions ? "runtime.askForRun" : "runtime.addLimit")),
    noClass && (hasOptions ? staff(say("runtime.setClass")) : mayHaveClass && you(say("runtime.addClass"))),
  );
  return {
    code: "gpu-runtime-missing",
    summary: say("runtime.summary", values),
    evidence: present(
      ...evidence,
      asksNone && say("runtime.noLimit"),
      noClass && say("runtime.noClass"),
      say("runtime.notTheImage"),
    ),
    remedies: remedies.length > 0 ? remedies : [staff(say("runtime.checkNode", values))],
  };
}

export const amdAccess: Explain = (sighting) =>
  findingOf(sighting, "permission-denied", say("amdAccess.summary", valuesOf(sighting)), say("amdAccess.groups"));

export const noDriver: Explain = (sighting) => {
  const resource = Object.keys(sighting.container.resources?.limits ?? {}).find((name) =>
    /^(amd|gpu\.intel)\.com\//.test(name),
  );
  if (resource?.startsWith("amd") && /HIP/.test(sighting.line)) return amdAccess(sighting);
  if (resource) {
    const summary = say("otherMaker.summary", { ...valuesOf(sighting), resource });
    return findingOf(sighting, "gpu-arch-mismatch", summary, say("otherMaker.image"));
  }
  if (!isOnGke(sighting) || gpusGiven(sighting.container) === 0) return runtimeMissing(sighting);
  // GKE mounts the driver in a folder where newer CUDA images do not look.
  const advice = say(sighting.hasOptions ? "runtime.gkePathForRun" : "runtime.gkePath");
  return findingOf(sighting, "driver-path-missing", say("runtime.gkeFolder", valuesOf(sighting)), advice);
};

export const driverMismatch: Explain = ({ container: { image }, evidence, node }) => {
  const labels = node?.metadata.labels ?? {};
  const version = (part: string): string | undefined =>
    labels[`nvidia.com/cuda.${part}-version.full`] ??
    (labels[`nvidia.com/cuda.${part}.major`] &&
      `${labels[`nvidia.com/cuda.${part}.major`]}.${labels[`nvidia.com/cuda.${part}.minor`]}`);
  const [driver, cuda] = [version("driver"), version("runtime")];
  return {
    code: "driver-mismatch",
    summary: say("driver.summary", { image }),
    evidence: present(
      ...evidence,
      node && driver && cuda && say("driver.supports", { node: node.metadata.name, driver, cuda }),
    ),
    remedies: [you(cuda ? say("driver.buildOn", { cuda }) : say("driver.buildOlder")), staff(say("driver.update"))],
  };
};

/** With no driver at all, CUDA prints the same error as with an old one. */
export const oldOrNoDriver: Explain = (sighting) => {
  const isGiven = gpusGiven(sighting.container) > 0 && !lacksRuntimeClass(sighting) && !isOnGke(sighting);
  return isGiven || shows(sighting, "driver-seen") ? driverMismatch(sighting) : noDriver(sighting);
};

const nodeFault =
  (code: "gpu-lost" | "gpu-fault"): Explain =>
  (sighting) => {
    const values = valuesOf(sighting);
    if (gpusGiven(sighting.container) === 0) return runtimeMissing(sighting);
    const remedies = [you(say(`advice.${code}`)), staff(say(`repair.${code}`, values))];
    return { code, summary: say(`cause.${code}`, values), evidence: sighting.evidence, remedies };
  };
export const gpuLost = nodeFault("gpu-lost");
export const gpuFault = nodeFault("gpu-fault");

export const halfUpdatedDriver: Explain = (sighting) => ({
  code: "driver-mismatch",
  summary: say("driver.halfUpdated", valuesOf(sighting)),
  evidence: sighting.evidence,
  remedies: [staff(say("driver.reboot", valuesOf(sighting)))],
});

const GPU_BUILDS: readonly (readonly [RegExp, string])[] = [
  [/jax|backend:? '?(gpu|cuda)/i, "jax[cuda12]"],
  [/ExecutionProvider/, "onnxruntime-gpu"],
];

export const cpuBuild: Explain = (sighting) => {
  const name = GPU_BUILDS.find(([pattern]) => pattern.test(sighting.line))?.[1];
  const advice = name
    ? say("cpuBuild.install", { name })
    : say(/torch|NCCL/i.test(sighting.line) ? "cpuBuild.torch" : "cpuBuild.other");
  return findingOf(sighting, "cpu-only-build", say("cpuBuild.summary", valuesOf(sighting)), advice);
};

/** A pod's GPUs are numbered from 0, whatever their numbers on the node. */
function hiddenGpu(sighting: Sighting): Finding | undefined {
  const chosen = launchOf(sighting).env.get("CUDA_VISIBLE_DEVICES");
  const first = chosen === "" ? -1 : Number(chosen?.split(",")[0]);
  if (!(first < 0 || first >= gpusGiven(sighting.container))) return undefined;
  return findingOf(
    sighting,
    "gpu-count-mismatch",
    say("hiddenGpu.summary", valuesOf(sighting)),
    say("hiddenGpu.remove"),
  );
}

const REASONS = {
  "gpu-lost": gpuLost,
  "gpu-fault": gpuFault,
  "driver-mismatch": driverMismatch,
  "old-or-no-driver": oldOrNoDriver,
  "cpu-build": cpuBuild,
};
const isReason = (cause: string): cause is keyof typeof REASONS => cause in REASONS;

/** Looks in the rest of the log, and at the pod, for why a program that was given a GPU finds none. */
function reasonForNoGpu(sighting: Sighting): Finding | undefined {
  const reason = noted(
    sighting,
    [...LASTING_ERRORS, ...FALLBACKS].filter(({ cause }) => isReason(cause)),
  );
  if (reason && isReason(reason.cause)) return REASONS[reason.cause](showing(sighting, reason));
  const hidden = hiddenGpu(sighting);
  if (hidden || shows(sighting, "driver-seen")) return hidden;
  const absent = shows(sighting, "driver-absent");
  if (absent && absent.line !== sighting.line)
    return noDriver({ ...sighting, evidence: [...sighting.evidence, printed(sighting, absent.line)] });
  return absent || lacksRuntimeClass(sighting) ? noDriver(sighting) : undefined;
}

/** A program that had no GPU from the start would have failed sooner than this. */
const SETTLED = 10 * MINUTE;

export const noGpu: Explain = (sighting) => {
  if (gpusGiven(sighting.container) === 0) return runtimeMissing(sighting);
  const hadIt = usesGpu(sighting) && (sighting.lasted ?? 0) > SETTLED;
  const reason = reasonForNoGpu(sighting);
  if (hadIt && reason?.code !== "gpu-lost" && reason?.code !== "gpu-fault") return gpuLost(sighting);
  if (reason || !shows(sighting, "driver-seen")) return reason ?? noDriver(sighting);
  return findingOf(sighting, "cpu-fallback", say("blind.summary", valuesOf(sighting)), say("blind.check"));
};

export const onCpu: Explain = (sighting) => {
  if (Object.keys(sighting.container.resources?.limits ?? {}).some((resource) => resource.startsWith("amd.com/")))
    return findingOf(sighting, "cpu-fallback", say("blind.summary", valuesOf(sighting)), say("blind.checkRocm"));
  const reason = reasonForNoGpu(sighting);
  if (reason) return reason;
  const finding = findingOf(sighting, "cpu-fallback", say("blind.summary", valuesOf(sighting)), say("blind.check"));
  return isOnGke(sighting) ? { ...finding, remedies: [...finding.remedies, ...noDriver(sighting).remedies] } : finding;
};
