import { z } from "zod";

/** How a link of a chain ended without success. It is `forgotten` if the store no longer has it. */
const failure = z.enum(["failed", "timed-out", "cancelled", "could-not-start", "lost", "forgotten"]);

/** The link at which a chain broke, which may be further back than a run's own predecessor. */
const brokenLink = z.object({ id: z.string(), failure });
export type BrokenLink = z.infer<typeof brokenLink>;

/** The run or sweep that has to succeed before a run joins the line. */
export const predecessor = z.object({
  id: z.string(),
  /** The runs of a sweep that has succeeded, the best first. */
  members: z.array(z.string()).optional(),
  /** This is set if the run was ended because the chain broke. */
  broken: brokenLink.optional(),
  /** Of one author's runs that a break ends, one pings `for-all`, and the others send `none`. */
  ping: z.enum(["for-all", "none"]).optional(),
});
export type Predecessor = z.infer<typeof predecessor>;
