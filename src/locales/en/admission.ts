export const admission = {
  "quota.summary": "Your namespace's quota {quota} has no room left for it.",
  "quota.neverSummary": "It asks for more than your namespace's whole quota {quota}.",
  "quota.short": "`{line}`: it needs {requested}, and {used} of the {hard} that `{quota}` allows is in use",
  "quota.over": "`{line}`: it asks for {requested}, and the quota `{quota}` allows {hard} in all",
  "quota.usedBy": "In use by {owners}",
  "quota.countsPending": "Pods that have not started count too: {owners}",
  "quota.countsJobs": "Finished Jobs count too, until they are deleted.",
  "quota.freeSome": "Let one of those end, or stop one that you no longer need.",
  "quota.askLess": "Ask for less.",
  "quota.raise": "Raise the quota {quota}.",
  "quota.needsRequests": "The quota `{quota}` makes every container state its CPU and memory, and one does not.",
  "quota.unstated": "{containers}: no {lines}",
  "quota.stateThem": "Give every container, init containers too, requests and limits for CPU and memory.",
  "quota.users": "Used by",
  "quota.unused": "No pod. Finished ones use none of it.",
  "quota.notStarted": "not started",

  "limitRange.summary": "The namespace's LimitRange refuses its pod.",
  "limitRange.min": "`{resource}`: it asks for {asked}, and the LimitRange `{limitRange}` demands at least {bound}",
  "limitRange.max": "`{resource}`: it asks for {asked}, and the LimitRange `{limitRange}` allows at most {bound}",
  "limitRange.ratio":
    "`{resource}`: its limit is {asked} times its request, and the LimitRange `{limitRange}` allows {bound}",
  "limitRange.default":
    "`{resource}`: it requests {asked} and sets no limit, so the LimitRange `{limitRange}` fills in {bound}, which is less",
  "limitRange.containers": "This concerns {containers}",
  "limitRange.stateBoth": "State both the request and the limit, within those bounds.",
  "limitRange.defaults": "What it asks for was filled in by the namespace's LimitRange, and does not fit.",
  "limitRange.filledIn":
    "`{container}` states no `{resource}`, so the LimitRange `{limitRange}` gave it {quantity}, with a limit of {limit}",

  "missing.summary": "Its `{field}` names the {kind} `{name}`, which does not exist.",
  "missing.meant": "Was `{meant}` meant?",
  "missing.correct": "Correct `{field}`, or remove it.",
  "missing.create": "Create that {kind}, if the cluster should have it.",
  "missing.createAccount": "Create the ServiceAccount.",

  "security.summary": "The namespace enforces the Pod Security level `{level}`, which its pod breaks.",
  "security.fields": "The fields at fault: {fields}",
  "security.baseline": "Remove what is named above.",
  "security.restricted":
    "In `securityContext` set `runAsNonRoot: true`, a `runAsUser`, `allowPrivilegeEscalation: false`, `capabilities.drop: [ALL]` and `seccompProfile.type: RuntimeDefault`. `/gpu run` does this for you.",

  "webhook.denied": "The cluster's admission rule `{name}` refuses its pod.",
  "webhook.comply": "Change the manifest as that message asks.",
  "webhook.unreachable": "No pod can be made, because the webhook `{name}` does not answer.",
  "webhook.noEndpoint": "Its Service `{service}` has no ready pod",
  "webhook.servedOn": "Its Service `{service}` runs on {nodes}",
  "webhook.networkDown": "The network agent of `{node}` is not ready: {agent}",
  "webhook.repair": "Bring back the webhook's pods, or the network to them. The pod is then made by itself.",

  "line.summary":
    "It is {place, selectordinal, =1{first} one{#st} two{#nd} few{#rd} other{#th}} in line{ahead, plural, =0{} one{, behind # run} other{, behind # runs}}.",
  "line.probably": "It probably starts at {at}",
  "line.by": "It starts by {at} if nobody overtakes",
  "line.openEnded": "I cannot promise a time, since a holder has no time limit",
  "line.outsiders":
    "{count, plural, one{# Pending pod made with kubectl is} other{# Pending pods made with kubectl are}} ahead of the whole line",
  "line.capped": "The rule `mostGpus` lets your group hold {max} at once, so one of its own has to end first",
  "closed.quiet-hours": "It would run into the quiet hours, so it waits until they end at {until}.",
  "closed.maintenance": "It would run into announced maintenance, so it waits until that ends at {until}.",
  "suspended.summary": "{name} is suspended (`spec.suspend: true`), so it makes no pod.",
  "suspended.resume": "Set `spec.suspend` to `false`.",
  "gated.summary": "The scheduler does not look at it while it has the scheduling gate {gates}.",
  "gated.evidence": "Only the controller that owns a gate lifts it. Free GPUs make no difference.",
  "gated.controller": "Check that the controller behind that gate is running.",

  "scheduler.down": "The scheduler is not placing pods.",
  "scheduler.unknown": "Its `schedulerName` is `{name}`, and no scheduler of that name is looking at it.",
  "scheduler.unseen": "No scheduler has said anything of its pod in {age}",
  "scheduler.lease": "`kube-scheduler` last renewed its Lease at {since}",
  "scheduler.restart": "Restart `kube-scheduler` (on K3s, the `k3s` service) and read its log.",
  "scheduler.install": "Start the scheduler `{name}`, if the cluster should have it.",
} as const;
