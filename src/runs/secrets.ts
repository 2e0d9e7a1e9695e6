import type { Run } from "../domain/run.ts";
import type { PodPart } from "./pod-part.ts";

export const secretsPart = (_run: Run): PodPart => ({});
