export const line = {
  "line.roughly":
    "About {place} runs are ahead of it. It gets an exact place and a start time once it is among the first 100.",
  "line.roughPlace": "about place {place} in line",
} as const;
