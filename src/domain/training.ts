import { z } from "zod";

/** What a program's log has shown of its progress and its figures. */
export const training = z.object({});
