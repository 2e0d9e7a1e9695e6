export const gpuTypes = {
  "option.gpuType": "A GPU model (A100), one of several (A100,H100) or the least memory (40GB)",
  "button.larger": "Run on a {size} GB card",
  "invalid.gpuType":
    "**gpu-type**: `{value}` is neither a model nor an amount of memory. Example: `A100`, `A100,H100` or `40GB`",
  "invalid.gpuTypeWithoutGpus": "**gpu-type**: a run with `gpus: 0` gets no GPU, so leave one of the two out.",
  "gpuType.fact": "GPU type",
  "gpuType.size": "{size} GB",
  "gpuType.atLeast": "any card with that much memory or more",
  "gpuType.onDemand": "added on demand",
  "gpuType.none": "**gpu-type**: no GPU that your group can use matches `{type}`.",
  "gpuType.offers": "You can choose from {offers}.",
  "gpuType.unlabelled":
    "**gpu-type**: no node says which GPU it has, so leave this out or ask staff to install GPU Feature Discovery.",
  "gpuType.unseen": "**gpu-type**: I may not list the nodes, so leave this out or ask staff to give me that right.",
  "gpuType.busy": "The GPUs that match `{type}` are busy: {gpus, plural, one{# is} other{# are}} held by other work.",
  "gpuType.othersFree": "Free now, with another `gpu-type`: {offers}",
  "gpuType.down": "Every node with a GPU that matches `{type}` is down or under pressure: {nodes}.",
  "gpuType.tooLarge": "No node with a GPU that matches `{type}` could hold it, even when empty.",
  "gpuType.toBeAdded": "It waits for the autoscaler to add a node with a GPU that matches `{type}`.",
  "gpuType.gone": "No GPU that your group can use matches `{type}` any more.",
  "gpuType.offered": "What there is now: {offers}",
  "gpuType.another": "Cancel it, and send it again with another `gpu-type`.",
} as const;
