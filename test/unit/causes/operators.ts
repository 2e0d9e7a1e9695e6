import { event, job, minutesAgo, node, pod, podSpec, quota } from "../../support/builders.ts";
import {
  custom,
  owned,
  pytorchJob,
  rayJob,
  role,
  saying,
  step,
  training,
  volcanoJob,
  workflow,
} from "../../support/operators.ts";
import { waiting, workload } from "../../support/situations.ts";

const gpus = (count) => node("gpu-1", { gpus: count });
const of = (owner, name, spec) => pod(name, { on: "gpu-1", owner, ...spec });
const failed = (ago, reason = "Error") => ({
  phase: "Failed",
  containerStatuses: [{ name: "main", state: { terminated: { exitCode: 1, reason, finishedAt: minutesAgo(ago) } } }],
});
const stuck = (reason, message) => ({
  phase: "Pending",
  conditions: [],
  containerStatuses: [waiting(reason, message)],
});
const initializing = {
  ...stuck("PodInitializing"),
  initContainerStatuses: [{ name: "init-pytorch", state: { running: { startedAt: minutesAgo(9) } } }],
};
const operatorPod = (status) => pod("training-operator-1", { namespace: "kubeflow", on: "gpu-1", gpus: 0, status });
const isvc = (status) =>
  custom("serving.kserve.io/v1beta1", "InferenceService", "it", {
    spec: { predictor: { model: { modelFormat: { name: "onnx" } } } },
    status,
  });
const lws = (spec) =>
  custom("leaderworkerset.x-k8s.io/v1", "LeaderWorkerSet", "it", { spec, status: saying("Progressing") });
const notebook = (metadata) => custom("kubeflow.org/v1", "Notebook", "it", { metadata, spec: role() });
const trainJob = (status) =>
  custom("trainer.kubeflow.org/v1alpha1", "TrainJob", "it", {
    spec: { runtimeRef: { name: "torch-distribted" } },
    status,
  });
const spark = (status) => custom("sparkoperator.k8s.io/v1beta2", "SparkApplication", "it", { status });
const NO_LIMITS = 'pods "it" is forbidden: failed quota: group-quota: must specify limits.cpu for: init,wait';

const running = (name, spec) =>
  of("RayCluster/it", name, {
    ...spec,
    status: { containerStatuses: [{ name: "main", ready: true, state: { running: { startedAt: minutesAgo(9) } } }] },
  });
const BOTH_FAILED = [
  pytorchJob("it", { status: saying("Failed", "PyTorchJobFailed") }),
  of("PyTorchJob/it", "it-master-0", { status: failed(3) }),
  of("PyTorchJob/it", "it-worker-0", { status: failed(2) }),
  gpus(2),
];
const printed = (master, worker) => ({ logs: { "it-master-0/main": master, "it-worker-0/main": worker } });
const PEER_LOST = "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4000";

export const OPERATORS = [
  [
    "workload-invalid",
    "a name too long for its pods' labels",
    /shorter name.*63/,
    [
      workload("StatefulSet", "it"),
      gpus(1),
      event(
        "StatefulSet/it",
        "FailedCreate",
        'Pod "it-0" is invalid: metadata.labels: Invalid value: "x": must be no more than 63 characters',
      ),
    ],
  ],
  [
    "workload-invalid",
    "a GPU under requests alone",
    /under limits/,
    [
      trainJob({}),
      gpus(1),
      event(
        "TrainJob/it",
        "JobCreationFailed",
        'Job.batch "it-node-0" is invalid: spec.template.spec.containers[0].resources.limits: Required value: Limit must be set for non overcommitable resources',
      ),
    ],
  ],
  [
    "ray-resources-short",
    "in the head's log, while all pods run",
    /No available node types/,
    [custom("ray.io/v1", "RayCluster", "it"), running("it-worker"), running("it-head", { gpus: 0 }), gpus(1)],
    { logs: { "it-head/main": "Error: No available node types can fulfill resource request {'GPU': 4.0}." } },
  ],
  [
    "healthy",
    "a notebook whose StatefulSet is out of view",
    /notebook\/it is running/,
    [notebook(), of("StatefulSet/it", "it-0", { labels: { "notebook-name": "it" } }), gpus(1)],
  ],
  [
    "healthy",
    "a stage that waits for the one before",
    /jobset\/it is running/,
    [
      custom("jobset.x-k8s.io/v1alpha2", "JobSet", "it", {
        spec: {
          replicatedJobs: [
            { name: "fetch", template: { spec: role() } },
            { name: "train", dependsOn: [{ status: "Complete" }], template: { spec: role() } },
          ],
        },
      }),
      owned(job("it-fetch-0"), "JobSet/it"),
      of("Job/it-fetch-0", "it-fetch-0-0"),
      gpus(1),
    ],
  ],
  [
    "module-not-found",
    "in a partner that ended later",
    /einops[^]*pod\/it-worker-0/,
    BOTH_FAILED,
    printed(PEER_LOST, "ModuleNotFoundError: No module named 'einops'"),
  ],
  [
    "program-failed",
    "a partner's own error, of no known kind",
    /ZeroDivisionError/,
    BOTH_FAILED,
    printed(PEER_LOST, "ZeroDivisionError: division by zero"),
  ],
  [
    "gpu-out-of-memory",
    "in a RayJob's status, with its cluster gone",
    /CUDA out of memory/,
    [
      rayJob("it", {
        jobDeploymentStatus: "Failed",
        reason: "AppFailed",
        message:
          "Job entrypoint command failed with exit code 1, last available logs:\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
      }),
      gpus(1),
    ],
  ],
  [
    "out-of-memory",
    "a step whose pod was collected",
    /limit is 1Gi/,
    [workflow({ phase: "Failed", ...step("Failed", "OOMKilled (exit code 137)") }), gpus(1)],
  ],
  ["healthy", "all its pods run", /pytorchjob\/it is running/, [training("it", ["gpu-1", "gpu-1"]), gpus(2)]],
  ["operator-missing", "none runs", /no pod named like training-operator/, [pytorchJob("it", { status: {} }), gpus(2)]],
  [
    "operator-missing",
    "it crashes",
    /training-operator-1 in kubeflow is CrashLoopBackOff/,
    [pytorchJob("it"), gpus(2), operatorPod(stuck("CrashLoopBackOff"))],
  ],
  [
    "operator-missing",
    "it watches elsewhere",
    /may not watch/,
    [pytorchJob("it", { status: {} }), gpus(2), operatorPod()],
  ],
  [
    "operator-missing",
    "of the JobSet that a TrainJob made",
    /jobset-controller/,
    [trainJob({}), custom("jobset.x-k8s.io/v1alpha2", "JobSet", "it", { owner: "TrainJob/it" }), gpus(1)],
  ],
  ["unknown", "it is seconds old", /still making the pods/, [pytorchJob("it", { status: {}, ago: 0.1 }), gpus(2)]],
  [
    "unknown",
    "one pod of two, and no word",
    /missing for Worker/,
    [training("it", ["gpu-1", "gpu-1"]).slice(0, 2), gpus(2)],
  ],
  [
    "operator-missing request-too-large",
    "and what it would meet next",
    /gpu: 4/,
    [pytorchJob("it", { status: {}, each: { gpus: 4 } }), gpus(2)],
  ],
  [
    "operator-missing",
    "a malformed spec",
    /pytorchjob\/it/,
    [pytorchJob("it", { status: {}, spec: { pytorchReplicaSpecs: 7 } }), gpus(1)],
  ],
  [
    "image-not-found",
    "the master, for which the worker only waits",
    /was not found/,
    [
      pytorchJob("it"),
      of("PyTorchJob/it", "it-worker-0", { status: initializing }),
      of("PyTorchJob/it", "it-master-0", { status: stuck("ErrImagePull", "manifest unknown: not found") }),
      gpus(2),
    ],
  ],
  [
    "out-of-memory",
    "the pod that failed first",
    /too much memory/,
    [
      pytorchJob("it", { status: saying("Failed", "PyTorchJobFailed") }),
      of("PyTorchJob/it", "it-master-0", { status: failed(2) }),
      of("PyTorchJob/it", "it-worker-0", { status: failed(3, "OOMKilled") }),
      gpus(2),
    ],
  ],
  [
    "quota-exceeded",
    "its pods together pass the quota",
    /3 pods must all run at once/,
    [
      training("it", ["gpu-1", "gpu-1", "gpu-1"]).slice(0, 3),
      gpus(4),
      quota({ "requests.nvidia.com/gpu": "2" }),
      event(
        "PyTorchJob/it",
        "FailedCreatePod",
        'Error creating: pods "it-worker-1" is forbidden: exceeded quota: group-quota, requested: requests.nvidia.com/gpu=1, used: x',
      ),
    ],
  ],
  [
    "healthy",
    "a refusal from before its pods were made",
    /is running/,
    [
      training("it", ["gpu-1", "gpu-1"]),
      gpus(2),
      event("PyTorchJob/it", "FailedCreatePod", 'pods "it-worker-0" is forbidden: exceeded quota', { ago: 20 }),
    ],
  ],
  [
    "job-suspended",
    "by its own field",
    /runPolicy.suspend: false/,
    [pytorchJob("it", { spec: { runPolicy: { suspend: true } } }), gpus(2)],
  ],
  [
    "job-suspended",
    "a stopped notebook",
    /kubeflow-resource-stopped/,
    [
      notebook({ annotations: { "kubeflow-resource-stopped": "then" } }),
      workload("StatefulSet", "it", { owner: "Notebook/it", replicas: 0 }),
      gpus(1),
    ],
  ],
  [
    "untolerated-taint",
    "changed through the owner",
    /its owner, notebook\/it/,
    [
      notebook(),
      workload("StatefulSet", "it", { owner: "Notebook/it" }),
      pod("it-0", { owner: "StatefulSet/it" }),
      node("gpu-1", { taints: [{ key: "nvidia.com/gpu", effect: "NoSchedule" }] }),
    ],
  ],
  [
    "deadline-exceeded",
    "with its pods cleaned up",
    /activeDeadlineSeconds/,
    [
      pytorchJob("it", {
        status: saying(
          "Failed",
          "PyTorchJobFailed",
          "Job it has failed because it was active longer than specified deadline",
        ),
      }),
      gpus(2),
    ],
  ],
  [
    "operator-error",
    "failed, and its pods are gone",
    /1 Worker replica/,
    [
      pytorchJob("it", {
        status: saying("Failed", "PyTorchJobFailed", "PyTorchJob it is failed because 1 Worker replica(s) failed."),
      }),
      gpus(2),
    ],
  ],
  [
    "workload-invalid",
    "a TrainJob's runtime",
    /torch-distribted/,
    [
      trainJob({}),
      gpus(1),
      event(
        "TrainJob/it",
        "TrainJobResourcesCreationFailed",
        'ClusterTrainingRuntime.trainer.kubeflow.org "torch-distribted" not found',
      ),
    ],
  ],
  [
    "gpus-busy",
    "through a TrainJob, its JobSet and its Job",
    /theirs holds/,
    [
      trainJob({}),
      custom("jobset.x-k8s.io/v1alpha2", "JobSet", "it", { owner: "TrainJob/it" }),
      owned(job("it-node-0"), "JobSet/it"),
      pod("it-node-0-0", { owner: "Job/it-node-0" }),
      gpus(1),
      pod("holder-1", { namespace: "theirs", on: "gpu-1" }),
    ],
  ],
  [
    "request-too-large",
    "a worker of a LeaderWorkerSet, which its leader owns",
    /2 pods must run together/,
    [
      lws({ leaderWorkerTemplate: { size: 2, workerTemplate: { spec: podSpec() } } }),
      workload("StatefulSet", "it", { owner: "LeaderWorkerSet/it" }),
      of("StatefulSet/it", "it-0"),
      workload("StatefulSet", "it-0", { owner: "Pod/it-0" }),
      pod("it-0-1", { owner: "StatefulSet/it-0" }),
      gpus(1),
    ],
  ],
  [
    "pod-security",
    "a Ray worker that was refused",
    /baseline/,
    [
      custom("ray.io/v1", "RayCluster", "it", {
        spec: { headGroupSpec: role(1, { gpus: 0 }), workerGroupSpecs: [{ groupName: "cards", ...role(1) }] },
        status: saying(
          "ReplicaFailure",
          "FailedCreateWorkerPod",
          'pods "it-cards-worker-x" is forbidden: violates PodSecurity "baseline:latest": privileged',
        ),
      }),
      of("RayCluster/it", "it-head-x", { gpus: 0 }),
      gpus(1),
    ],
  ],
  [
    "operator-error",
    "a RayJob whose pods are well",
    /SubmissionFailed/,
    [
      rayJob("it", {
        jobDeploymentStatus: "Failed",
        reason: "SubmissionFailed",
        message: "Job submission has failed.",
      }),
      custom("ray.io/v1", "RayCluster", "it-x", { owner: "RayJob/it" }),
      of("RayCluster/it-x", "it-x-head"),
      gpus(1),
    ],
  ],
  [
    "healthy",
    "a RayJob that keeps its cluster",
    /still hold 1 GPU[^]*shutdownAfterJobFinishes/,
    [
      rayJob("it", { jobDeploymentStatus: "Complete" }),
      custom("ray.io/v1", "RayCluster", "it-x", { owner: "RayJob/it" }),
      of("RayCluster/it-x", "it-x-head"),
      gpus(1),
    ],
  ],
  [
    "quota-needs-requests",
    "Argo's own containers",
    /init and wait are not in your manifest/,
    [workflow({ phase: "Error", ...step("Error", NO_LIMITS) }), quota({ "limits.cpu": "8" }), gpus(1)],
  ],
  [
    "waiting-for-lock",
    "a semaphore",
    /ours\/ConfigMap\/slots/,
    [
      workflow({ phase: "Running", ...step("Pending", "Waiting for ours/ConfigMap/slots/gpu lock. Lock status: 0/1") }),
      gpus(1),
    ],
  ],
  [
    "forbidden",
    "a step's account",
    /workflowtaskresults/,
    [
      workflow({
        phase: "Error",
        ...step(
          "Error",
          'workflowtaskresults.argoproj.io is forbidden: User "system:serviceaccount:ours:default" cannot create resource "workflowtaskresults"',
        ),
      }),
      gpus(1),
    ],
  ],
  [
    "healthy",
    "a step that failed and is being retried",
    /workflow\/it is running/,
    [
      workflow({ phase: "Running", ...step("Failed", "Error (exit code 1)") }),
      of("Workflow/it", "it-train-1", { status: failed(8) }),
      of("Workflow/it", "it-train-2", { metadata: { creationTimestamp: minutesAgo(7) } }),
      gpus(1),
    ],
  ],
  [
    "workload-invalid",
    "no ServingRuntime",
    /a runtime for onnx[^]*NoSupportingRuntime/,
    [
      isvc({
        modelStatus: {
          lastFailureInfo: {
            reason: "NoSupportingRuntime",
            message: "No runtime found to support specified framework/version",
          },
        },
      }),
      gpus(1),
    ],
  ],
  [
    "request-too-large",
    "a predictor behind Knative",
    /gpu: 2/,
    [
      isvc(saying("Ready", "RevisionMissing", "no ready Revision", "False")),
      workload("Deployment", "it-predictor", {
        owner: "Revision/it-1",
        gpus: 2,
        metadata: { labels: { "serving.kserve.io/inferenceservice": "it" } },
      }),
      gpus(1),
    ],
  ],
  [
    "healthy",
    "a predictor that has recovered and is scaled to zero",
    /inferenceservice\/it/,
    [
      isvc({ ...saying("Ready"), modelStatus: { lastFailureInfo: { reason: "ModelLoadFailed" } } }),
      workload("Deployment", "it-predictor", { owner: "InferenceService/it", replicas: 0 }),
      gpus(1),
    ],
  ],
  [
    "operator-error",
    "a predictor that runs and has no ingress",
    /IngressNotConfigured/,
    [
      isvc(saying("IngressReady", "IngressNotConfigured", "Ingress has not yet been reconciled.", "False")),
      of("InferenceService/it", "it-predictor"),
      gpus(1),
    ],
  ],
  [
    "operator-error",
    "a trial without its metric",
    /objectiveMetricName=0.9/,
    [
      custom("kubeflow.org/v1beta1", "Experiment", "it", {
        status: saying("Failed", "ExperimentFailed", "max failed count has reached"),
      }),
      custom("kubeflow.org/v1beta1", "Trial", "it-1", {
        owner: "Experiment/it",
        status: saying("MetricsUnavailable", "MetricsUnavailable", "Metrics are not available"),
      }),
      gpus(1),
    ],
  ],
  [
    "queue-missing",
    "Volcano's Job is not Kubernetes' own",
    /queue default does not exist/,
    [volcanoJob("it"), gpus(1)],
  ],
  [
    "operator-error",
    "an unknown kind, by its status",
    /sparkapplication\/it[^]*driver pod not found/,
    [spark({ applicationState: { state: "FAILED", errorMessage: "driver pod not found" } }), gpus(1)],
  ],
  [
    "request-too-large",
    "an unknown kind, by what its pods own",
    /gpu: 2/,
    [
      of("SparkApplication/it", "it-driver", { gpus: 0 }),
      pod("it-exec-1", { owner: "Pod/it-driver", gpus: 2 }),
      gpus(1),
    ],
  ],
];
