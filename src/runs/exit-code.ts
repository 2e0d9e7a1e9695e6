import type { Ending } from "../domain/run.ts";
import { mainStatusOf } from "../snapshot/pods.ts";

/** Docker exits with this code too when the fault is not the program's. */
export const NOT_RUN = 125;

/** Only a success gives 0, since a program may exit with 0 when it is told to stop. */
export function exitCodeOf({ outcome, exitCode, failedStep, pod }: Partial<Ending>): number {
  if (outcome === "succeeded") return 0;
  const neverRan =
    outcome === "could-not-start" || (pod && mainStatusOf(pod)?.state.terminated?.reason === "StartError");
  return neverRan || failedStep ? NOT_RUN : exitCode || NOT_RUN;
}
