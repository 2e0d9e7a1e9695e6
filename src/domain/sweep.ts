import { z } from "zod";

/** A run's part in a sweep. */
export const membership = z.object({ id: z.string(), index: z.number(), values: z.record(z.string(), z.string()) });
