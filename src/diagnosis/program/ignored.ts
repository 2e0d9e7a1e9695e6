import type { Finding } from "../finding.ts";
import { explain } from "./explain.ts";
import { lineOf, RECOVERY } from "./lines.ts";
import { gpusGiven, showing, type Sighting, usesGpu } from "./sighting.ts";
import { firstMatch } from "./signatures/index.ts";
import { LASTING_ERRORS } from "./signatures/signs.ts";

/** TensorFlow and XLA log errors from their C++ sources whenever they probe for a GPU. */
const PROBING = /\.cc:\d+\]/;

/** Returns the lasting errors of CUDA that the log shows, without the warnings. */
export const ignoredErrors = ({ log }: Sighting): string[] =>
  log.notes
    .map(lineOf)
    .filter(
      ({ raw, text, isQuiet }) =>
        !isQuiet && !PROBING.test(raw) && !RECOVERY.test(text) && firstMatch(LASTING_ERRORS, [text]),
    )
    .map(({ text }) => text);

/** Many CUDA programs print an error and go on without the GPU that they hold. */
export function ignoredError(sighting: Sighting): Finding | undefined {
  const error = gpusGiven(sighting.container) > 0 ? firstMatch(LASTING_ERRORS, ignoredErrors(sighting)) : undefined;
  if (!error) return undefined;
  const holdsAnyway = error.cause === "profiler-permission" || error.cause === "gpu-lost";
  return holdsAnyway || !usesGpu(sighting) ? explain(error.cause, showing(sighting, error)) : undefined;
}
