import { longRuns as english } from "../en/long-runs.ts";

export const longRuns: Record<keyof typeof english, string> = {
  "option.resume": "At its time limit, go back in line and go on",
};
