export const diagnosis = {
  "outlook.passes": "⏳ Waiting will help.",
  "outlook.stays": "⛔ Waiting will not help.",
  "remedy.you": "**You:** {text}",
  "remedy.staff": "**Staff:** {text}",
  "remedy.askAtMost": "Ask for at most {amounts}.",
  "name.hidden": "a workload",
  "evidence.quote": "Kubernetes says: `{text}`",
  "evidence.holderUntil":
    "`{namespace}` holds {gpus, plural, one{# GPU} other{# GPUs}} since {since}; {gpus, plural, one{it} other{one}} is free by {until}",
  "evidence.holderNoLimit":
    "`{namespace}` holds {gpus, plural, one{# GPU} other{# GPUs}} since {since}, with no time limit",
  "evidence.moreHolders": "{count, plural, one{# more namespace holds} other{# more namespaces hold}} {gpus}",

  "access.unreachable": "Nothing can start while I cannot reach the cluster.",
  "access.doNotRetry": "Do not retry. It carries on by itself when the cluster answers.",
  "access.unauthorized": "The cluster refuses the credentials; the token has probably expired.",
  "access.renew": "Put a new token in the kubeconfig. A running bot picks it up by itself.",
  "healthy.summary": "Nothing is wrong: {name} is running or has finished as it should.",
  "line.summary":
    "{ahead, plural, =0{It is first in line.} one{It waits in line, behind # run.} other{It waits in line, behind # runs.}}",

  "quota.summary": "Your namespace's quota {quota} has no room left for it.",
  "quota.neverSummary": "It asks for more than your namespace's whole quota {quota}.",
  "quota.short": "`{line}`: it needs {requested}, and {used} of the {hard} that `{quota}` allows is in use",
  "quota.over": "`{line}`: it asks for {requested}, and the quota `{quota}` allows {hard} in all",
  "quota.usedBy": "In use by {owners}",
  "quota.countsJobs": "Finished Jobs count too, until they are deleted.",
  "quota.freeSome": "Let one of those end, or stop one that you no longer need.",
  "quota.askLess": "Ask for less.",
  "quota.raise": "Raise the quota {quota}.",
  "limitRange.min": "`{resource}`: it asks for {asked}, and the LimitRange `{limitRange}` demands at least {bound}",
  "limitRange.max": "`{resource}`: it asks for {asked}, and the LimitRange `{limitRange}` allows at most {bound}",
  "limitRange.ratio":
    "`{resource}`: its limit is {asked} times its request, and the LimitRange `{limitRange}` allows {bound}",
  "limitRange.default":
    "`{resource}`: it requests {asked} and sets no limit, so the LimitRange `{limitRange}` fills in {bound}, which is less",

  "busy.summary": "The GPUs that it could use are busy: {gpus, plural, one{# is} other{# are}} held by other work.",
  "busy.wait": "Wait, or ask a holder that has no time limit to free its GPU.",
  "tooLarge.summary": "No node could hold it, even when empty. A pod runs on one node and cannot add up several.",
  "tooLarge.evidence": "It asks for {requested}, and the largest node, `{node}`, offers {allocatable}",
  "taint.summary": "The nodes that it needs are reserved by a taint that it does not tolerate: {taints}.",
  "taint.evidence": "`{taint}` is on {nodes}",
  "taint.versusSelector": "A toleration only permits a node, and a selector requires it. A dedicated pool needs both.",
  "taint.grant": "If these nodes are meant for this group, name them as its `pool` in the settings.",
  "selector.summary": "It requires nodes with {requirements}, and no node that could run it has that label.",
  "selector.values": "On those nodes `{key}` is {values}",
  "selector.noLabel": "None of those nodes has a label `{key}`",
  "selector.correct": "Correct the selector, or remove it.",
  "selector.label": "Label the nodes that were meant, or correct the group's `pool` in the settings.",

  "image.notFound": "The image `{image}` was not found in its registry.",
  "image.checkName": "Check the spelling of the name and tag, and that the image was pushed. Then run it again.",

  "unknown.summary": "I found no cause that I can name.",
  "unknown.hasNode": "It has a node, so quota, free GPUs, taints and selectors are ruled out.",
  "unknown.ruledOut": "Ruled out: the quota, its size, busy GPUs, taints and selectors.",
  "unknown.othersUnseen": "I cannot see the pods of other namespaces, which may hold the GPUs.",
  "unknown.ask": "If this lasts, look at `kubectl describe` for its pod.",
} as const;
