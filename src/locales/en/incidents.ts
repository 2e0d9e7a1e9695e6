export const incidents = {
  "incidentTitle.api": "I cannot reach the cluster",
  "incidentTitle.credentials": "The cluster refuses my credentials",
  "incidentTitle.expiry": "Credentials are about to expire",
  "incidentTitle.control-plane": "The cluster is not starting new work",
  "incidentTitle.nodes": "Node down",
  "incidentTitle.pressure": "Node under pressure",
  "incidentTitle.gpus": "GPU fault",
  "incidentTitle.webhook": "New pods are being refused",
  "incidentTitle.service": "A shared service is down",
  "incidentTitle.autoscaler": "The autoscaler cannot add nodes",
  "incidentTitle.store": "I cannot reach my queue (Valkey)",

  "recoveryTitle.api": "The cluster is back: it answers again",
  "recoveryTitle.credentials": "The cluster accepts my credentials again",
  "recoveryTitle.expiry": "The credentials are renewed",
  "recoveryTitle.control-plane": "The control plane is back: new work starts again",
  "recoveryTitle.nodes": "The node outage is over",
  "recoveryTitle.pressure": "The node pressure is over",
  "recoveryTitle.gpus": "The GPUs are back",
  "recoveryTitle.webhook": "New pods are accepted again",
  "recoveryTitle.service": "The shared service is back",
  "recoveryTitle.autoscaler": "The autoscaler has stopped failing",
  "recoveryTitle.store": "My queue is back: runs are accepted again",
  "recoveryTitle.removed": "The incident is over: the failed nodes were removed",

  "fault.cluster-unreachable": "It does not answer me. The fault may be in the cluster, or in the network on the way.",
  "fault.credentials-refused": "The token that I use for {names} has expired or was revoked.",
  "fault.credentials-expiring": "Those that I use for {names} expire at {at}.",
  "fault.scheduler-down": "The scheduler has stopped, so no pod is given a node.",
  "fault.controllers-down": "The controller manager has stopped, so no Job or Deployment makes pods.",
  "fault.node-down": "{count, plural, one{# node has} other{# nodes have}} stopped responding: {names}.",
  "fault.node-pressure":
    "{count, plural, one{# node is} other{# nodes are}} short of disk, memory or network, and closed to new pods: {names}.",
  "fault.gpus-lost": "{count, plural, one{# node has} other{# nodes have}} lost GPUs: {names}.",
  "fault.gpu-software":
    "The GPU driver, device plugin or operator is failing on {count, plural, one{# node} other{# nodes}}: {names}.",
  "fault.webhook-down": "The admission webhook {names} does not answer, and no pod is made without it.",
  "fault.dns-down": "The cluster's DNS ({names}) has no ready pod, so programs cannot look up names.",
  "fault.service-down": "{names} {count, plural, one{has} other{have}} no ready pod, so connections are refused.",
  "fault.autoscaler-failing": "No node can be launched from {names}.",
  "fault.store-down": "Without it I cannot queue, start or follow runs.",

  "botWill.api": "Runs that have started probably carry on. New ones are saved, and start by themselves afterwards.",
  "botWill.credentials":
    "Runs that have started carry on. New ones are saved, and start once staff have renewed the token.",
  "botWill.expiry": "Nothing changes until then.",
  "botWill.control-plane": "Runs that have started carry on. New ones are saved, and start by themselves afterwards.",
  "botWill.nodes": "Waiting runs keep their places, and use the nodes that are left.",
  "botWill.pressure":
    "A run that is evicted from there goes back to the front of the line. Waiting runs use the other nodes.",
  "botWill.gpus":
    "A run on that node may fail with a CUDA error. Waiting runs keep their places, and use the GPUs that are left.",
  "botWill.webhook": "Runs that have started carry on. New ones are saved, and start by themselves afterwards.",
  "botWill.service":
    "Runs still start, but a program that needs it will fail, and I do not run a failed program again.",
  "botWill.autoscaler": "Waiting runs keep their places, and start when a node comes or a GPU is free.",
  "botWill.store":
    "Runs that have started carry on, and their cards catch up afterwards. A new run is refused meanwhile.",

  "staffShould.api": "From the bot's machine, look at the VPN, then at the API server and etcd.",
  "staffShould.credentials": "Put a new token in that kubeconfig. I pick it up without a restart.",
  "staffShould.expiry": "Put a new token in that kubeconfig before then. I pick it up without a restart.",
  "staffShould.control-plane": "Restart it (on K3s, the `k3s` service), and read its log.",
  "staffShould.nodes": "Check the machine's power and network, then its kubelet's log.",
  "staffShould.pressure": "Free disk or memory there. Old images are the usual cause.",
  "staffShould.gpus":
    "Look at the node's driver and device plugin, and at its cards. `/gpu-admin doctor` checks the whole chain.",
  "staffShould.webhook": "Bring back the webhook's pods, or the network to them.",
  "staffShould.service": "Find out why its pods are not ready.",
  "staffShould.autoscaler": "Correct what it reports, or allow more zones and instance types.",
  "staffShould.store": "Start Valkey, and check its disk and `REDIS_URL`.",

  "incident.since": "This began at {since}.",
  "incident.past": "No longer affected: {names}.",
  "incident.gpusLeft": "{gpus, plural, =0{No GPU is left.} one{# GPU remains.} other{# GPUs remain.}}",
  "incident.runsHit":
    "**Your runs that were there:** {runs}. Unless the node comes back soon, I put them at the front of the line to start again, for {most} attempts in all.",
  "incident.workloadsHit": "**Made with kubectl, and there too:** {names}. I do not restart those.",
  "incident.nothingHit": "Nothing of yours was running there.",
  "incident.doNotRetry": "**Please do not retry**: it is nothing that you did. I will say here when it is over.",
  "incident.told": "Told: {groups}.",
  "incident.toldNobody": "No group is affected, so none was told.",
  "incident.calm": "It has looked well since {since}. I am watching whether that lasts.",
  "incident.over": "This ended at {at}.",
  "incident.whatHappened": "As reported from {since}:",

  "recovery.unreachableFor": "I could not reach it for {lasted}, from {since}.",
  "recovery.lasted": "It lasted {lasted}, from {since}.",
  "recovery.mended": "{count, plural, one{Well again} other{All # are well again}}: {names}.",
  "recovery.removed": "Removed from the cluster: {names}.",
  "recovery.runs": "Waiting runs now start by themselves.",
  "history.title": "Incidents",
  "history.open": "Still going on, since {since}.",
  "history.none": "There has been none in the past year.",

  "maintenance.title": "Maintenance windows",
  "maintenance.planned": "Maintenance is planned",
  "maintenance.underWay": "Maintenance is under way",
  "maintenance.over": "The maintenance is over",
  "maintenance.calledOff": "The maintenance is called off",
  "maintenance.span": "From {start} to {end}",
  "maintenance.runs":
    "A run whose time limit would reach into it waits, and starts by itself afterwards. One that has already started is not stopped by me, but may be interrupted.",
  "maintenance.none": "None is announced.",
  "maintenance.how": "To announce one: `/gpu-admin maintenance start:22:00 duration:2h reason:new drivers`",
  "maintenance.announced":
    "Every channel is being told. During the window I announce no fault of the cluster's; one that outlasts it is announced then.",
  "maintenance.ended": "That window is ended. The runs that it held start now.",
  "maintenance.tooMany": "At most {most} windows can be announced at once. End one first.",
  "loss.title": "My store has lost its data",
  "loss.summary": "At {at} I found that Valkey, where I keep the runs, had lost its data. New runs work as usual.",
  "loss.adopted": "I found {count, plural, one{# run} other{# runs}} again in the cluster, unharmed: {runs}.",
  "loss.lost":
    "{count, plural, one{# run is lost, and has} other{# runs are lost, and have}} to be sent again: {runs}.",
  "loss.history":
    "Also gone: past runs with their logs and results, usage and fair share, past incidents, the audit, and any waiting run that had no card yet.",
  "loss.advice":
    "Run `gpubot check` for Valkey's persistence. If `/gpu-admin group list` lacks groups, repeat `/gpu-admin setup`, which adopts what they have. `gpubot restore` brings a backup back.",
  "loss.stage": "Lost",
  "loss.card":
    "My store lost its data, through no fault of yours, and the cluster has nothing of this run. Send it again.",
} as const;
