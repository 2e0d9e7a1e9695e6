export const longRuns = {
  "option.resume": "At its time limit, go back in line and go on",
} as const;
