export const queues = {
  "kueue.summary":
    "It waits its turn in the Kueue queue `{queue}`. Kueue goes by its own quota, so GPUs may be idle meanwhile.",
  "kueue.never": "Kueue holds it in the queue `{queue}`, which can never admit it as it is.",
  "kueue.noQueue": "The namespace has no LocalQueue `{queue}`",
  "kueue.clusterQueue": "That queue draws on the ClusterQueue `{name}`",
  "kueue.says": "Kueue says: `{text}`",
  "kueue.wait": "Wait for admitted work to end. Do not resume it yourself: Kueue would suspend it again.",
  "kueue.change": "Ask for less, or name another queue.",
  "kueue.raise": "Raise the ClusterQueue's `nominalQuota`, if there is room to give.",
} as const;
