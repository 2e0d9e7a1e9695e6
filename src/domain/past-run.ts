import type { z } from "zod";
import { runRecord } from "./run.ts";

const attempt = runRecord.shape.attempt;
const ending = attempt.shape.ending.unwrap().pick({ outcome: true, at: true, exitCode: true });

/** What the history needs of a run's record. Leaving out its pod, events and log keeps thousands quick to read. */
export const pastRun = runRecord
  .pick({
    id: true,
    group: true,
    channel: true,
    author: true,
    submittedAt: true,
    spec: true,
    sweep: true,
    checkout: true,
    lostAttempts: true,
  })
  .extend({
    attempt: attempt
      .pick({ phase: true, gpuModel: true, startedAt: true, training: true, imageDigest: true })
      .extend({ ending: ending.optional() }),
  });
export type PastRun = z.infer<typeof pastRun>;
