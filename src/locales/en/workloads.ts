export const workloads = {
  "evidence.pod": "The pod in question: {name}",
  "operator.says": "Its operator says: `{text}`",
  "operator.missing": "No operator is making pods for {name}. Your manifest is not at fault.",
  "operator.absent": "The cluster accepts a {kind}, but runs no pod named like `{controller}`",
  "operator.down": "The operator, `{controller}`, is not ready: {name} is `{state}`",
  "operator.runs": "`{controller}` runs, but may not watch the kind {kind} or the namespace `{namespace}`",
  "operator.untouched": "It has had no status and no event for {age}",
  "operator.install": "Install the operator, `{controller}`. Its pods are then made by themselves.",
  "operator.repair": "Read the log of the operator, `{controller}`, and check that it watches `{namespace}`.",
  "operator.suspended": "{name} is suspended or stopped, so it has no pod.",
  "operator.resume": "Start it again, with `{setting}`.",
  "operator.overQuota": "Its {count} pods must all run at once, and together they pass the quota `{quota}`.",
  "operator.failed": "{name} has failed, and none of its pods shows why.",
  "operator.failedWithoutPods": "{name} has failed, and has no pod whose log could tell more.",
  "operator.complains": "The operator of {name} reports a problem that its pods do not show.",
  "operator.correct": "Correct what its operator reports, and apply it again.",
  "operator.keepsGpus": "{name} has finished, but its pods still hold {gpus, plural, one{# GPU} other{# GPUs}}.",
  "operator.starting": "The operator is still making the pods of {name}.",
  "operator.lacksPods": "{name} lacks pods, and its operator does not say why.",
  "operator.lacking": "Pods are missing for {sets}",
  "operator.readLog": "Read the operator's log.",
  "operator.cannotDelete":
    "I cannot delete {name}, since I do not know its kind. Use `kubectl delete`, or name one of its pods.",

  "complaint.cause.rights": "{name} runs under a ServiceAccount that lacks a right.",
  "complaint.advice.rights":
    "Set `serviceAccountName` to an account that has that right, or have a Role with it bound to this one.",
  "complaint.cause.runtime": "No installed runtime fits {name}, so no pod is made.",
  "complaint.advice.runtime": "Name a runtime or model format that is installed, or ask staff to install that runtime.",
  "complaint.cause.invalid": "The operator rejects the manifest of {name}.",
  "complaint.advice.invalid": "Correct the field that it names, and apply it again.",
  "complaint.cause.lock": "{name} waits for a lock or a slot that other workflows hold.",
  "complaint.advice.lock": "Let those workflows end, or stop one that is no longer needed.",
  "complaint.cause.deadline": "{name} was stopped at its deadline.",
  "complaint.advice.deadline": "Raise its `activeDeadlineSeconds`, which counts the time spent waiting too.",

  "quota.addedContainers":
    "{containers} are not in your manifest: an operator or a webhook adds them, with no requests or limits",
  "quota.patchAdded":
    "Give {containers} CPU and memory through the operator's own setting, such as Argo's `podSpecPatch`.",
  "quota.addDefaults": "Add a LimitRange with default requests and limits to the namespace.",
} as const;
