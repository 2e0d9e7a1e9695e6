export const house = {
  "rule.longestTime": "**time**: the rule `longestTime` allows {max} at most.",
  "rule.mostGpus": "**gpus**: the rule `mostGpus` lets your group hold {max} at once.",
  "rule.mostWaiting":
    "The rule `mostWaiting` lets each member have {max, plural, one{# run} other{# runs}} waiting. Let one of yours start, or cancel one.",
  "rule.allowedImages": "**image**: the rule `allowedImages` allows only {patterns}.",
  "rule.largestImage":
    "**image**: it is {size} to download, and the rule `largestImage` allows {max}. A `runtime` or `base` image is smaller than `devel`.",

  "cleanup.nothing": "Your group has no leftovers. I clear away its runs' Jobs myself.",
  "cleanup.ended": "ended",
  "cleanup.live": "**not finished**, and over a day old",
  "cleanup.more": "There are {count} more. Ask again afterwards.",
  "cleanup.question":
    "Delete {count, plural, one{this} other{these #}}, with the pods and their logs? It cannot be undone. To spare one, label it `{label}=true` and ask again.",
  "cleanup.done":
    "{count, plural, =0{Those are gone already.} one{# leftover is deleted.} other{# leftovers are deleted.}}",
  "sweep.warning":
    "🧹 I will delete {names} at {at}: the rule `sweepAfter` clears what is over {after} old. To keep one, label it `{label}=true`.",
  "idle.nudge":
    "💤 {who} The GPU of {name} has been idle for {idle}, while {waiting, plural, one{# run of another group waits} other{# runs of other groups wait}}. If you are done with it, free it with `/gpu cancel`.",

  "usage.title": "GPU use from {from} to {to}",
  "usage.line": "{hours} GPU hours, {runs, plural, one{# run} other{# runs}}, mean wait {wait}",
  "usage.legend": "Blue: GPU hours, with what was run through kubectl. Yellow: a run's mean wait.",
} as const;
