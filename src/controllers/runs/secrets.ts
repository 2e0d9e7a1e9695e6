import { type Env, envOf } from "../../domain/env.ts";
import type { Run } from "../../domain/run.ts";
import type { Services } from "../services.ts";

/** Returns the variables whose values must not be shown. */
export const hiddenOf = async (run: Run, _services: Services): Promise<Env> => envOf(run.spec);
