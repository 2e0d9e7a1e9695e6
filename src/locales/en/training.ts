export const training = {
  "training.epoch": "epoch {epoch}",
  "training.step": "step {step}",
  "training.ends.training": "At this pace, training ends at {at}.",
  "training.ends.epoch": "At this pace, this epoch ends at {at}.",
  "training.ends.bar": "At this pace, the bar is full at {at}.",
  "training.overrun":
    "**It will not finish in time** at this pace: it needs about {needs}, and its limit is {limit}. Unless it stops early, give it more time with `/gpu extend`.",
  "training.latest": "Latest figures: {figures}",
  "training.final": "Final figures: {figures}",
} as const;
