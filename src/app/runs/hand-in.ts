import type { Run } from "../../domain/run.ts";
import { say } from "../../locales/phrase.ts";
import { UserError } from "../../locales/user-error.ts";
import type { Language } from "../../locales/wording.ts";
import { PROFILE_FILES } from "../../runs/scripts.ts";
import type { Store } from "../../store/store.ts";
import type { Attachment } from "../../util/files.ts";
import { decodeText } from "../../util/text-file.ts";
import type { Card } from "../../views/card.ts";
import { handInCard, type HandInInput } from "../../views/hand-in.ts";
import { readUpload } from "../uploads.ts";
import { resultsOf } from "./results.ts";

export interface HandInOptions {
  readonly gpgpuSim?: Attachment;
  readonly accelSim?: Attachment;
  readonly kernel?: string;
}

export async function handIn(
  run: Run | undefined,
  asked: HandInOptions,
  store: Store,
  language: Language,
): Promise<Card> {
  const textOf = async (file: Attachment | undefined): Promise<string | undefined> =>
    file && decodeText((await readUpload(file)).data);
  const [gpgpuSim, accelSim] = await Promise.all([textOf(asked.gpgpuSim), textOf(asked.accelSim)]);
  return handInCard({ run: run && (await measured(run, store)), gpgpuSim, accelSim, kernel: asked.kernel }, language);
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
