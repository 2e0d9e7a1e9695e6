export const nodes = {
  "option.nodes": "How many pods train together, each with gpus",
  "invalid.nodes": "**nodes**: `{value}` is not a whole number from 1 to {max}. Example: `2`",
  "nodes.needsRoom":
    "It needs room for all its {pods} pods at once{gpus, plural, =0{} one{, with # GPU each} other{, with # GPUs each}}.",
  "nodes.starting": "The program starts once all {pods} pods have a node and the image.",
  "nodes.partialStarts":
    "🔁 Only some of its pods could start, so it gave their GPUs back and kept its place in line (try {count} of {max}).",
  "nodes.gaveUp": "It tried {max} times to start all its pods together. Run it again, or ask for fewer `nodes`.",
  "nodes.noRight":
    "For `nodes` I have to create a Service and patch pods in this namespace, and I may not. Staff can allow it with `gpubot rbac | kubectl apply -f -`.",
  "nodes.shownRank": "The output here is that of rank {rank}. **Logs** has every rank's.",
  "nodes.stopping": "One rank has failed, so the others are being stopped.",
  "nodes.failedFirst":
    "**Rank {rank} failed first**, on `{node}`, which ended the whole run. The output here is that rank's, and **Logs** has every rank's.",
  "nodes.inPods": "in {pods} pods",
  "nodes.oneNodeVolume":
    "Your group's volume can be on only one node at a time, and no node that it can use has the {gpus} GPUs that all {pods} pods need. Ask for fewer, or ask staff for a ReadWriteMany volume.",
  "nodes.onePodVolume":
    "Only one pod at a time can use your group's volume, and this run has {pods}. Ask for one, or ask staff for a ReadWriteMany volume.",
  "workers.counts": "Pods: {counts}",
  "workers.succeeded": "{count} succeeded",
  "workers.running": "{count} running",
  "workers.waiting": "{count} starting",
  "workers.failed": "{count} failed or stopped",
  "workers.shown": "The output here is that of `{pod}`. **Logs** has every pod's.",
  "workers.failedFirst":
    "More pods failed than `backoffLimit: {backoffLimit}` allows. The output here is that of `{pod}`, which failed first, and **Logs** has every pod's.",
  "apply.workers":
    "It joins the line as a run of {pods, plural, one{# pod} other{# pods}} at once{gpus, plural, =0{} one{, with # GPU each} other{, with # GPUs each}}, for {limit} in all (`activeDeadlineSeconds`). {retries, plural, =0{If one fails, all stop} one{# failed pod is replaced} other{Up to # failed pods are replaced}} (`backoffLimit`).",
  "apply.no.count": "it has to be from {min} to {max}. Change it, or divide the work among several Jobs.",
  "apply.no.policy": "only `backoffLimit` decides when a Job of several pods gives up. Remove it.",
  "apply.no.subdomain":
    "the Job gets a run's name, so its pods would not find each other under the names that you expect. Use `/gpu run` with `nodes`.",
} as const;
