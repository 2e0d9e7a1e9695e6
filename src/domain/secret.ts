import { z } from "zod";

/** What a run's record says of the secrets that it gets. It never holds a value. */
export const grantedSecrets = z.object({ names: z.array(z.string()) });
