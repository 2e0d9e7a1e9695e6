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

/** Returns one run's values as `lr=0.1 seed=2`, for people to read. */
export const showValues = (each: readonly Axis[]): string =>
  each.map(({ name, values }) => `${name}=${values.join()}`).join(" ");
