import { z } from "zod";

export const MAX_MEMBERS = 1000;

/** One variable of the option `each`, with its values as they were spelt. */
export const axis = z.object({ name: z.string(), values: z.array(z.string()) });
export type Axis = z.infer<typeof axis>;

/** The figure by which a sweep's table is ordered. */
export const rank = z.object({ best: z.enum(["min", "max"]), figure: z.string() });
export type Rank = z.infer<typeof rank>;

/** A run's part in a sweep of `size` runs. The first has the index 0. */
export const membership = z.object({ id: z.string(), index: z.number(), size: z.number() });

export const isSweepId = (id: string): boolean => id.startsWith("sweep-");
