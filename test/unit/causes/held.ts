import { event, job, NOW, object, pod, podSpec, quota } from "../../support/builders.ts";
import {
  claiming,
  claimTemplate,
  condition,
  lease,
  mounting,
  storageClass,
  volumeClaim,
  workload,
} from "../../support/situations.ts";
import { busy, gpu1 } from "./common.ts";

const cronJob = (spec, template) =>
  object("CronJob", "it", {
    apiVersion: "batch/v1",
    namespace: "ours",
    spec: { schedule: "0 3 * * *", jobTemplate: { spec: { template: { spec: podSpec(template) } } }, ...spec },
  });
const unseen = (spec) => pod("it", { ...spec, status: { conditions: [] } });
const queued = job("it", { labels: { "kueue.x-k8s.io/queue-name": "main" }, jobSpec: { suspend: true } });

export const HELD = [
  [
    "quota-exceeded",
    "a CronJob whose old Jobs fill the quota",
    /Finished Jobs count too/,
    [
      cronJob(),
      gpu1,
      event("CronJob/it", "FailedCreate", "exceeded quota: group-quota"),
      quota({ "count/jobs.batch": "1" }, { used: { "count/jobs.batch": "1" } }),
      {
        ...job("old", { status: { conditions: [condition("Complete", "True")] } }),
        metadata: { name: "old", namespace: "ours", ownerReferences: [{ kind: "CronJob", name: "it" }] },
      },
    ],
  ],
  [
    "waiting-in-line gpus-busy",
    "and what makes the line",
    /behind 1 run[^]*theirs holds/,
    [job("it"), busy],
    { held: { standing: { place: 2, outsiders: 0 } } },
  ],
  [
    "quiet-hours",
    "held by the bot",
    /quiet hours/,
    [job("it"), gpu1],
    { held: { closed: { reason: "quiet-hours", until: NOW } } },
  ],
  [
    "maintenance",
    "held by the bot",
    /maintenance/,
    [job("it"), gpu1],
    { held: { closed: { reason: "maintenance", until: NOW } } },
  ],
  ["job-suspended", "a CronJob", /cronjob\/it is suspended/, [cronJob({ suspend: true }), gpu1]],
  ["healthy", "a CronJob that is not due", /0 3 \* \* \*/, [cronJob(), gpu1]],
  ["request-too-large", "a CronJob before its first Job", /gpu: 2/, [cronJob({}, { gpus: 2 }), gpu1]],
  ["healthy", "scaled to zero", /0 replicas/, [workload("Deployment", "it", { replicas: 0 }), gpu1]],
  ["kueue-waiting", "a queue that does not exist", /no LocalQueue main/, [queued, gpu1]],
  [
    "scheduling-gated",
    "a gate",
    /example.com\/ready/,
    [pod("it", { schedulingGates: [{ name: "example.com/ready" }] }), gpu1],
  ],
  ["scheduler-missing", "an unknown name", /volcano/, [unseen({ schedulerName: "volcano" }), gpu1]],
  ["scheduler-missing", "a dead scheduler", /Lease/, [unseen(), gpu1, lease("kube-scheduler", "kube-system", 20)]],
  [
    "device-claim",
    "no condition, for lack of a template",
    /one-card/,
    [unseen(claiming("one-cards")), claimTemplate("one-card", 1), gpu1],
  ],
  [
    "volume-unbound",
    "no condition, while a volume is made",
    /slow.example.com/,
    [
      unseen(mounting("data")),
      gpu1,
      storageClass("slow", "slow.example.com"),
      volumeClaim("data", {
        storageClassName: "slow",
        metadata: { annotations: { "volume.kubernetes.io/selected-node": "gpu-1" } },
      }),
    ],
  ],
];
