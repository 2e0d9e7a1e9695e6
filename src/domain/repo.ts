import { z } from "zod";

/** The repository that is a run's working folder. */
export const repo = z.object({ url: z.string(), ref: z.string().optional() });
export type Repo = z.infer<typeof repo>;

/** What a run's first checkout found. Every later attempt uses the same commit. */
export const checkout = z.object({ commit: z.string() });
export type Checkout = z.infer<typeof checkout>;

/** The step before the program that failed. */
export const failedStep = z.enum(["clone", "install"]);
