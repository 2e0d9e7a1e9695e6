import { z } from "zod";
import { member } from "../project/manifest.ts";
import { upload } from "../project/read.ts";

const asked = z.object({ format: z.literal(1), user: z.string(), group: z.string() });

/** What the button of `/gpu apply` or `/gpu delete` will do. `shown` has a line for each change in the preview. */
export const offerRecord = z.union([
  asked.extend({ upload, shown: z.array(z.string()) }),
  asked.extend({ doomed: z.array(member) }),
]);
export type Offer = z.infer<typeof offerRecord>;
