import { z } from "zod";

/** The run or sweep that has to succeed before a run joins the line. */
export const predecessor = z.object({ id: z.string() });
