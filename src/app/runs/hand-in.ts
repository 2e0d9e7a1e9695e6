import type { Services } from "../../controllers/services.ts";
import type { Actor } from "../../domain/actor.ts";
import type { Run } from "../../domain/run.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { HandInInput } from "../../profiling/table.ts";
import { PROFILE_FILES } from "../../runs/scripts.ts";
import type { Store } from "../../store/store.ts";
import type { Attachment } from "../../util/files.ts";
import { decodeText } from "../../util/text-file.ts";
import { targetName } from "../target.ts";
import { Targets } from "../targets.ts";
import { readUpload } from "../uploads.ts";
import { resultsOf } from "./results.ts";

interface Asked {
  readonly run?: string;
  readonly "gpgpu-sim"?: Attachment;
  readonly "accel-sim"?: Attachment;
  readonly kernel?: string;
}

const textOf = async (file: Attachment | undefined): Promise<string | undefined> =>
  file && decodeText((await readUpload(file)).data);

export async function getMeasurements(actor: Actor, asked: Asked, services: Services): Promise<HandInInput> {
  const targets = new Targets(actor, services);
  const target = await (asked.run
    ? targets.find(asked.run)
    : targets.newest(["succeeded", "failed", "timed-out"], { profiled: true }));
  if (target && !("run" in target)) throw new UserError(say("report.notRun", { name: targetName(target) }));
  const [gpgpuSim, accelSim] = await Promise.all([textOf(asked["gpgpu-sim"]), textOf(asked["accel-sim"])]);
  return { run: target && (await measured(target.run, services.store)), gpgpuSim, accelSim, kernel: asked.kernel };
}

async function measured(run: Run, store: Store): Promise<HandInInput["run"]> {
  const { id, spec, attempt } = run;
  if (!attempt.ending) throw new UserError(say("report.notEnded", { id }));
  const [log = "", results] = await Promise.all([store.runs.attemptLog(run), resultsOf(run, store)]);
  const [ncu, wallTime] = [PROFILE_FILES.counters, PROFILE_FILES.wallTime].map((wanted) => {
    const file = results?.files.find(({ name }) => name === wanted);
    return file && decodeText(file.data);
  });
  const known = {
    id,
    gpuModel: attempt.gpuModel,
    isGpuShared: attempt.isGpuShared,
    log,
    ncu,
    wallTime: wallTime ? Number.parseInt(wallTime) : undefined,
  };
  if (attempt.ending.outcome !== "succeeded" && !wallTime) return { ...known, missing: "program-failed" };
  if (!spec.profile) return { ...known, missing: "not-profiled" };
  if (ncu !== undefined) return known;
  const isWhole = results?.leftOut.count === 0 && !results.leftOut.cut;
  return { ...known, missing: isWhole ? "no-profiler" : "results-unreadable" };
}
