import { z } from "zod";

/** The repository that is a run's working folder. Without a `ref`, it is the default branch. */
export const repo = z.object({ url: z.string(), ref: z.string().optional() });
export type Repo = z.infer<typeof repo>;

/** What a run's first checkout found. Every later attempt uses the same commit. */
export const checkout = z.object({ commit: z.string() });
export type Checkout = z.infer<typeof checkout>;

/** The step before the program that failed. `start` is the search for a program in a repository. */
export const failedStep = z.discriminatedUnion("step", [
  z.object({ step: z.literal("clone"), cause: z.enum(["submodule", "denied", "no-ref", "unreachable", "other"]) }),
  z.object({
    step: z.literal("install"),
    cause: z.enum(["no-index", "no-package", "conflict", "bad-line", "no-git", "no-build", "other"]),
    /** The requirement that pip names. */
    requirement: z.string().optional(),
  }),
  z.object({ step: z.literal("start") }),
]);
export type FailedStep = z.infer<typeof failedStep>;

/** Returns the repository as the option `repo` takes it. */
export const showRepo = ({ url, ref }: Repo): string => (ref ? `${url}@${ref}` : url);
