import { say } from "../../locales/phrase.ts";
import { MINUTE } from "../../util/duration.ts";
import type { Finding } from "../finding.ts";
import { explain } from "./explain.ts";
import { isVague } from "./fatal.ts";
import { outnumbered } from "./processes.ts";
import { gpusGiven, migSliceOf, printed, type Sighting, valuesOf } from "./sighting.ts";

/** A process that has no GPU of its own fails sooner than this. */
const START = 10 * MINUTE;
const ABOUT_DEVICES = /cuda|nccl|nvml|gpu|device|\brank\b|world.size|parallel/i;

/** Works out from the pod why a program failed, where no signature knows its last lines. */
export function inferred(unknown: Sighting, fatal: readonly string[]): Finding | undefined {
  const { container, pod, lasted = 0 } = unknown;
  const sighting = { ...unknown, evidence: fatal.map((line) => printed(unknown, line)) };
  const says = (pattern: RegExp): boolean => fatal.some((line) => pattern.test(line));
  // PyTorch asks NVML for details when it runs out of memory, which a MIG slice may not do.
  if (migSliceOf(sighting) && says(/NVML_SUCCESS == r INTERNAL ASSERT/)) return explain("gpu-out-of-memory", sighting);

  // Processes may share a GPU on purpose, so an error about something else is not blamed on their number.
  const mayBeOfDevices = fatal.length > 0 && (fatal.every(isVague) || says(ABOUT_DEVICES));
  const tooMany = mayBeOfDevices && lasted < START && outnumbered(sighting);
  if (tooMany) return tooMany;

  const hasShm = pod.spec.hostIPC || container.volumeMounts?.some(({ mountPath }) => mountPath === "/dev/shm");
  if (hasShm || gpusGiven(container) < 2 || !says(/unhandled system error|^ncclSystemError/)) return undefined;
  return { ...explain("shm-too-small", sighting), summary: say("shm.probably", valuesOf(sighting)) };
}
