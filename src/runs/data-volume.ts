import type { Defaults, Run } from "../domain/run.ts";
import type { PodPart } from "./pod-part.ts";

export const dataPart = (_run: Run, _defaults: Defaults): PodPart => ({});
