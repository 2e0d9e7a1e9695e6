import { event, job, minutesAgo, node, object, pod } from "../../support/builders.ts";
import {
  custom,
  kueueQueues,
  kueueWorkload,
  pytorchJob,
  rayJob,
  saying,
  training,
  volcanoGroup,
  volcanoJob,
  volcanoQueue,
} from "../../support/operators.ts";
import { condition, holder, unschedulable } from "../../support/situations.ts";

const gpus = (count, name = "gpu-1") => node(name, { gpus: count });
const GPU = "nvidia.com/gpu";
const member = (name, group, { says = "", ...spec } = {}) =>
  pod(name, {
    schedulerName: "volcano",
    metadata: { annotations: { "scheduling.k8s.io/group-name": group } },
    ...(!spec.on && { status: unschedulable(says) }),
    ...spec,
  });
const gang = (size, minMember = size) => [
  volcanoJob("it", { replicas: size }),
  volcanoGroup("it", "Inqueue", { minMember }),
  volcanoQueue("default"),
  ...Array.from({ length: size }, (_, index) => member(`it-train-${index}`, "it", { owner: "Job/it" })),
];
const keptOut = [
  volcanoJob("it"),
  volcanoGroup("it", "Pending", { minResources: { [GPU]: "1" } }),
  event("PodGroup/it", "Unschedulable", "queue resource quota insufficient", { type: "Normal" }),
];
const under = (schedulerName, says, labels) => pod("it", { schedulerName, labels, status: unschedulable(says) });
const kai = (says, queue = "team") => under("kai-scheduler", says, { "kai.scheduler/queue": queue });
const kaiQueue = (name, parentQueue) =>
  object("Queue", name, { apiVersion: "scheduling.run.ai/v2", spec: { parentQueue } });
const kaiQueues = [kaiQueue("team", "faculty"), kaiQueue("faculty")];
const yunikorn = (says, reason = "Informational") => [
  pod("it", { schedulerName: "yunikorn", labels: { queue: "root.lab" }, status: { conditions: [] } }),
  event("Pod/it", reason, says, { type: "Normal" }),
];
const QUEUED = { "kueue.x-k8s.io/queue-name": "main" };
const queued = job("it", { labels: QUEUED, jobSpec: { suspend: true } });
const unreserved = (message) => saying("QuotaReserved", "Pending", message, "False");
const flavors = (reasons) => unreserved(`couldn't assign flavors to pod set main: ${reasons}`);
const inKueue = (status, more) => [queued, kueueWorkload("Job/it", status, more), ...kueueQueues(), gpus(2)];
const admitted = { admission: { clusterQueue: "research" }, ...saying("Admitted") };
const IN_USE = `insufficient unused quota for ${GPU} in flavor a100, 1 more needed`;
const TOO_MUCH = `insufficient quota for ${GPU} in flavor t4, request > maximum capacity (4 > 2)`;

export const QUEUES = [
  [
    "gpus-busy",
    "no deadlock, since the other has a deadline",
    /is free by 2026-03-02T14:30/,
    [
      pod("it"),
      training("other", ["gpu-1", undefined], {
        spec: { runPolicy: { activeDeadlineSeconds: 3600 } },
        status: { ...saying("Created"), startTime: minutesAgo(30) },
      }),
      gpus(1),
    ],
  ],
  [
    "gpus-busy",
    "a RayJob that will clean up",
    /is free by 2026-03-02T14:05/,
    [
      pod("it"),
      rayJob(
        "done",
        { jobDeploymentStatus: "Complete", endTime: minutesAgo(5) },
        { spec: { shutdownAfterJobFinishes: true, ttlSecondsAfterFinished: 600 } },
      ),
      custom("ray.io/v1", "RayCluster", "done-x", { owner: "RayJob/done" }),
      pod("done-x-head", { on: "gpu-1", owner: "RayCluster/done-x" }),
      gpus(1),
    ],
  ],
  [
    "quota-exceeded",
    "YuniKorn's queue is in use",
    /root.lab has no room[^]*pod\/busy/,
    [
      yunikorn(
        "Request 'x' does not fit in queue 'root.lab' (requested map[nvidia.com/gpu:1], available map[nvidia.com/gpu:0])",
      ),
      pod("busy", { on: "gpu-1", schedulerName: "yunikorn", labels: { queue: "root.lab" } }),
      gpus(2),
    ],
  ],
  [
    "gang-deadlock",
    "two jobs hold a part each",
    /deadlock with pytorchjob\/other[^]*Delete pytorchjob\/other/,
    [training("it", ["gpu-1", "gpu-1", undefined]), training("other", ["gpu-1", "gpu-1", undefined]), gpus(4)],
  ],
  [
    "gang-deadlock",
    "a plain pod behind one",
    /will never end/,
    [
      pod("it"),
      training("holder-a", ["gpu-1", undefined], { namespace: "theirs" }),
      training("holder-b", ["gpu-1", undefined], { namespace: "theirs" }),
      gpus(2),
    ],
  ],
  [
    "gpus-busy",
    "no deadlock, since ordinary work will end",
    /theirs holds/,
    [training("it", ["gpu-1", undefined]), training("other", ["gpu-1", undefined]), holder("gpu-1"), gpus(3)],
  ],
  [
    "gpus-busy",
    "no deadlock for an elastic job",
    /ours holds/,
    [pod("it"), training("other", ["gpu-1", undefined], { spec: { elasticPolicy: {} } }), gpus(1)],
  ],
  [
    "request-too-large",
    "its own pods hold all that there is",
    /3 pods must run together, and even empty nodes would hold only 2/,
    [training("it", ["gpu-1", "gpu-1", undefined]), gpus(2)],
  ],
  [
    "gpus-busy",
    "behind what a RayJob left running",
    /has finished and will not free them[^]*shutdownAfterJobFinishes/,
    [
      pod("it"),
      rayJob("done", { jobDeploymentStatus: "Complete" }),
      custom("ray.io/v1", "RayCluster", "done-x", { owner: "RayJob/done" }),
      pod("done-x-head", { on: "gpu-1", owner: "RayCluster/done-x" }),
      gpus(1),
    ],
  ],
  [
    "request-too-large",
    "a gang larger than the cluster",
    /3 GPUs in all, and gpu-1 and gpu-2 can offer 2/,
    [gang(3), gpus(1), gpus(1, "gpu-2")],
  ],
  [
    "gpus-busy",
    "room for one pod of a gang of two",
    /room now for only 1[^]*theirs holds/,
    [gang(2), gpus(2), holder("gpu-1")],
  ],
  [
    "gang-incomplete",
    "a minimum above its replicas",
    /gang of 3 pods \(minAvailable\), and there are only 2/,
    [gang(2, 3), gpus(4)],
  ],
  [
    "gang-incomplete",
    "coscheduling, by its words alone",
    /gang of 3 pods \(minMember\), and there is only 1/,
    [
      under(
        undefined,
        "pre-filter pod it cannot find enough sibling pods, current pods number: 1, minMember of group: 3",
      ),
      gpus(4),
    ],
  ],
  [
    "gang-incomplete",
    "no PodGroup",
    /PodGroup pair/,
    [under("scheduler-plugins-scheduler", "PodGroup not found", { "scheduling.x-k8s.io/pod-group": "pair" }), gpus(1)],
  ],
  [
    "untolerated-taint",
    "the partner that is the blocker",
    /reserved/,
    [
      gang(2).slice(0, 3),
      member("it-train-0", "it", {
        owner: "Job/it",
        says: "Pod can possibly be assigned to gpu-1, once minAvailable is satisfied",
      }),
      member("it-train-1", "it", { owner: "Job/it", nodeSelector: { "kubernetes.io/hostname": "gpu-2" } }),
      gpus(1),
      node("gpu-2", { taints: [{ key: "reserved", effect: "NoSchedule" }] }),
    ],
  ],
  [
    "queue-missing",
    "a slip in its name",
    /Was research meant/,
    [volcanoJob("it", { queue: "reserch" }), volcanoQueue("research"), gpus(1)],
  ],
  ["queue-closed", "Volcano", /Closed/, [keptOut, volcanoQueue("default", {}, "Closed"), gpus(1)]],
  [
    "quota-exceeded",
    "more than the queue's capability",
    /whole quota of the queue default[^]*capability is 0/,
    [keptOut, volcanoQueue("default", { capability: { [GPU]: "0" } }), gpus(1)],
  ],
  [
    "quota-exceeded",
    "the capability is in use",
    /no room[^]*pod\/busy-0/,
    [
      keptOut,
      volcanoQueue("default", { capability: { [GPU]: "1" } }),
      volcanoGroup("busy", "Running"),
      member("busy-0", "busy", { on: "gpu-1" }),
      gpus(2),
    ],
  ],
  [
    "queue-blocked",
    "by a group that never fits",
    /by vcjob\/large/,
    [
      keptOut,
      volcanoQueue("default"),
      volcanoJob("large"),
      volcanoGroup("large", "Inqueue", { minResources: { [GPU]: "2" } }),
      member("large-0", "large", { gpus: 2 }),
      gpus(1),
      gpus(1, "gpu-2"),
    ],
  ],
  [
    "request-too-large",
    "a minResources of its own",
    /minResources asks for memory: 1Ti/,
    [
      volcanoJob("it"),
      volcanoGroup("it", "Pending", { minResources: { memory: "1Ti" } }),
      volcanoQueue("default"),
      gpus(1),
    ],
  ],
  [
    "quota-exceeded",
    "KAI's quota for what cannot be preempted",
    /whole quota of the queue team[^]*priority below 100/,
    [
      kai(
        "Non-preemptible workload is over quota. Workload requested 1 GPUs, but team quota is 0 GPUs, while 0 GPUs are already allocated for non-preemptible pods.",
      ),
      kaiQueues,
      gpus(1),
    ],
  ],
  [
    "quota-exceeded",
    "the limit of KAI's parent queue",
    /queue faculty has no room[^]*pod\/busy/,
    [
      kai(
        "faculty quota has reached the allowable limit of GPUs. Limit is 1 GPUs, currently 1 GPUs allocated and workload requested 1 GPUs",
      ),
      pod("busy", { on: "gpu-1", labels: { "kai.scheduler/queue": "team" } }),
      kaiQueues,
      gpus(2),
    ],
  ],
  [
    "queue-missing",
    "KAI",
    /queue default-queue does not exist[^]*takes work: team\./,
    [under("kai-scheduler", "Queue 'default-queue' does not exist"), kaiQueues, gpus(1)],
  ],
  [
    "queue-missing",
    "a KAI queue's parent",
    /team has no parent[^]*faculty does not exist/,
    [kai(""), kaiQueues[0], gpus(1)],
  ],
  [
    "queue-closed",
    "a KAI queue with children",
    /only through its children: team/,
    [kai("", "faculty"), kaiQueues, gpus(1)],
  ],
  [
    "quota-exceeded",
    "YuniKorn, which speaks in events",
    /whole quota of the queue root.lab/,
    [
      yunikorn(
        "Request 'x' does not fit in queue 'root.lab' (requested map[nvidia.com/gpu:1], available map[nvidia.com/gpu:0])",
      ),
      gpus(1),
    ],
  ],
  [
    "queue-missing",
    "YuniKorn rejects it",
    /root.lab does not exist/,
    [
      yunikorn(
        "Application x scheduling failed, reason: application rejected: no placement rule matched",
        "ApplicationFailed",
      ),
      gpus(1),
    ],
  ],
  [
    "quota-exceeded",
    "an ElasticQuota",
    /Raise ElasticQuota/,
    [
      under(
        "scheduler-plugins-scheduler",
        "Pod ours/it is rejected in PreFilter because ElasticQuota ours is more than Max",
      ),
      gpus(1),
    ],
  ],
  [
    "unknown",
    "another scheduler is not overruled",
    /^Its scheduler, other, does not place it(?![^]*has room)[^]*some rule/,
    [under("other", "some rule of its own"), gpus(1)],
  ],
  [
    "kueue-waiting",
    "one flavor is too small, and another in use",
    /waits its turn[^]*job\/busy/,
    [inKueue(flavors(`${TOO_MUCH}, ${IN_USE}`)), kueueWorkload("Job/busy", admitted)],
  ],
  [
    "kueue-waiting",
    "every flavor is too small or tainted",
    /can never admit it/,
    inKueue(flavors(`${TOO_MUCH}, untolerated taint {spot true NoSchedule <nil>} in flavor spot`)),
  ],
  [
    "kueue-waiting",
    "a resource without a quota",
    /asks for memory, for which Kueue's queue research has no quota/,
    inKueue(flavors("resource memory unavailable in ClusterQueue")),
  ],
  [
    "kueue-waiting",
    "a namespace that is not selected",
    /namespaceSelector/,
    inKueue(unreserved("Workload namespace doesn't match ClusterQueue selector")),
  ],
  [
    "kueue-waiting",
    "an inactive ClusterQueue",
    /not active[^]*Create or repair the ResourceFlavor a100/,
    [
      queued,
      kueueWorkload("Job/it", unreserved("ClusterQueue research is inactive")),
      kueueQueues({
        status: saying("Active", "FlavorNotFound", "references missing ResourceFlavor(s): a100", "False"),
      }),
      gpus(1),
    ],
  ],
  [
    "kueue-waiting",
    "an admission check",
    /check provision has not passed[^]*no capacity/,
    inKueue({
      ...saying("QuotaReserved"),
      admissionChecks: [{ name: "provision", state: "Pending", message: "no capacity" }],
    }),
  ],
  [
    "kueue-waiting",
    "rejected by one",
    /provision has rejected it/,
    inKueue({ admissionChecks: [{ name: "provision", state: "Rejected" }] }),
  ],
  [
    "kueue-waiting",
    "deactivated",
    /spec.active: true/,
    inKueue(saying("Evicted", "Deactivated", "The workload is deactivated"), { spec: { active: false } }),
  ],
  [
    "kueue-waiting",
    "preempted",
    /preempted it/,
    inKueue(saying("Evicted", "Preempted", "Preempted to accommodate a workload")),
  ],
  [
    "kueue-waiting",
    "its pods were not ready in time",
    /not all ready in time/,
    inKueue(saying("Evicted", "PodsReadyTimeout", "Exceeded the PodsReady timeout")),
  ],
  [
    "kueue-waiting",
    "behind a hopeless head of a strict queue",
    /behind job\/large/,
    [
      queued,
      kueueWorkload("Job/it", {}),
      kueueWorkload("Job/large", flavors(TOO_MUCH), { ago: 60 }),
      kueueQueues({ spec: { queueingStrategy: "StrictFIFO" } }),
      gpus(1),
    ],
  ],
  [
    "kueue-waiting",
    "behind admitted work that never fits",
    /for job\/large in ours, which was admitted/,
    [
      inKueue(flavors(IN_USE)),
      job("large"),
      pod("large-1", { owner: "Job/large", gpus: 4 }),
      kueueWorkload("Job/large", admitted),
    ],
  ],
  [
    "kueue-waiting",
    "Kueue has made no Workload",
    /integrations/,
    [{ ...queued, metadata: { ...queued.metadata, creationTimestamp: minutesAgo(30) } }, kueueQueues(), gpus(1)],
  ],
  [
    "kueue-waiting",
    "an operator's workload",
    /can never admit it/,
    [
      pytorchJob("it", { metadata: { labels: QUEUED }, status: { conditions: [condition("Suspended", "True")] } }),
      kueueWorkload("PyTorchJob/it", flavors(TOO_MUCH)),
      kueueQueues(),
      gpus(2),
    ],
  ],
];
