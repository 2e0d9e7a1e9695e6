export const nodes = {
  "option.nodes": "How many pods train together, each with gpus",
  "invalid.nodes": "**nodes**: `{value}` is not a whole number from 1 to {max}. Example: `2`",
} as const;
