import { z } from "zod";

/** The group's volume, as a run mounts it. */
export const dataVolume = z.object({ claim: z.string() });
