import { say } from "../../locales/phrase.ts";
import type { Finding } from "../finding.ts";
import { explain } from "./explain.ts";
import { lacksRuntimeClass } from "./gpu-access.ts";
import { gpusGiven, noted, showing, shows, type Sighting, usesGpu, valuesOf } from "./sighting.ts";
import type { Match } from "./signatures/index.ts";
import { FALLBACKS, TENSORFLOW_FALLBACKS } from "./signatures/signs.ts";

/** The summary gives these codes as the reason. */
const REASONS = [
  "gpu-runtime-missing",
  "driver-path-missing",
  "driver-mismatch",
  "cpu-only-build",
  "library-missing",
] as const;
/** These say that the program sees no GPU at all, where other lines speak only of one library or model. */
const BLIND = new Set(["on-cpu", "driver-mismatch", "old-or-no-driver"]);

function tensorFlowSign(sighting: Sighting): Match<"on-cpu" | "no-library"> | undefined {
  if (shows(sighting, "pytorch") ?? usesGpu(sighting)) return undefined;
  const doubt = (shows(sighting, "keras") ?? lacksRuntimeClass(sighting)) && shows(sighting, "tensorflow-doubts");
  return noted(sighting, TENSORFLOW_FALLBACKS) ?? (doubt ? { ...doubt, cause: "on-cpu" } : undefined);
}

/** Returns a finding if the program computes on the CPU while it holds a GPU. */
export function fellBack(sighting: Sighting): Finding | undefined {
  const sign = gpusGiven(sighting.container) > 0 && (noted(sighting, FALLBACKS) ?? tensorFlowSign(sighting));
  if (!sign) return undefined;
  const placeOf = ({ line }: Match<unknown>): number => sighting.log.notes.findIndex((note) => note.endsWith(line));
  const [used, named] = [shows(sighting, "gpu-used"), shows(sighting, "gpu-named")];
  // Ollama starts a runner for each model, and a later one may find the GPU gone.
  if (used && placeOf(used) < placeOf(sign) && /ggml_cuda_init: .{0,40}no CUDA-capable/.test(sign.line))
    return explain("gpu-lost", showing(sighting, sign));
  // Its server lists the card at its start, which says nothing of a runner that then cannot use it.
  const isOnlyListed =
    used?.line.includes("library=") && placeOf(used) < placeOf(sign) && sign.line.includes("ggml_cuda_init");
  // A program names the device that it wants before it finds out that there is none.
  if ((used && !isOnlyListed) || (named && !(BLIND.has(sign.cause) && placeOf(named) <= placeOf(sign))))
    return undefined;

  const cause = sign.cause === "cpu-named" ? "on-cpu" : sign.cause;
  const finding = explain(cause, showing(sighting, sign));
  const isUnknown = cause === "on-cpu" && finding.code === "cpu-fallback";
  const reason = isUnknown ? "unknown" : REASONS.find((code) => code === finding.code);
  return reason ? { ...finding, summary: say(`onCpu.${reason}`, valuesOf(sighting)) } : finding;
}
