import { z } from "zod";
import { type Condition, conditions, optionalNumber, optionalString } from "../objects/common.ts";
import { type CustomResource, customResource } from "../objects/custom.ts";
import { complaintsIn, ONE_GANG, type Operator, operator, replicated, secondsAfter, stateOf } from "./operator.ts";

// Kubeflow's training jobs differ only in the name of the field that holds their roles.

const roles = z.record(z.string(), replicated).optional();
const spec = {
  pytorchReplicaSpecs: roles,
  tfReplicaSpecs: roles,
  mpiReplicaSpecs: roles,
  elasticPolicy: z.object({}).optional(),
  launcherCreationPolicy: optionalString,
  runPolicy: z.object({ suspend: z.boolean().optional(), activeDeadlineSeconds: optionalNumber }).default({}),
};

type TrainingJob<K> = CustomResource<
  K,
  z.infer<z.ZodObject<typeof spec>>,
  { conditions: Condition[]; startTime?: string }
>;

const trainingJob = <K extends string>(kind: K): Operator<TrainingJob<K>> =>
  operator({
    apiVersion: "kubeflow.org/v1",
    plural: `${kind.toLowerCase()}s`,
    podLabel: "training.kubeflow.org/job-name",
    controller: ["training-operator", /(training|pytorch|tf-job)-operator/],
    schema: customResource(kind, spec, { conditions, startTime: optionalString }),
    outline: ({ spec: job, status }) => ({
      podSets: Object.entries(job.pytorchReplicaSpecs ?? job.tfReplicaSpecs ?? job.mpiReplicaSpecs ?? {}).map(
        ([name, { replicas = 1, template }]) => ({ name, count: replicas, template }),
      ),
      state: stateOf(status.conditions, job.runPolicy.suspend),
      complaints: complaintsIn(status.conditions),
      gangKeyOf: job.elasticPolicy ? undefined : ONE_GANG,
      staged: job.launcherCreationPolicy === "WaitForWorkersReady" ? "launcherCreationPolicy" : undefined,
      endsAt: secondsAfter(status.startTime, job.runPolicy.activeDeadlineSeconds),
      resumeBy: "runPolicy.suspend: false",
      cleanUpBy: "runPolicy.cleanPodPolicy: Running",
    }),
  });

export const pytorchJob = trainingJob("PyTorchJob");
export const tfJob = trainingJob("TFJob");
export const mpiJob = operator({
  ...trainingJob("MPIJob"),
  apiVersion: "kubeflow.org/v2beta1",
  olderVersion: "kubeflow.org/v1",
  controller: ["mpi-operator", /(mpi|training)-operator/],
});

/** A TrainJob takes its templates from a runtime, and makes a JobSet that has them. */
export const trainJob = operator({
  apiVersion: "trainer.kubeflow.org/v1alpha1",
  plural: "trainjobs",
  podLabel: "jobset.sigs.k8s.io/jobset-name",
  controller: ["kubeflow-trainer-controller-manager", /trainer-controller/],
  schema: customResource(
    "TrainJob",
    { suspend: z.boolean().optional(), runtimeRef: z.object({ name: optionalString }).default({}) },
    { conditions },
  ),
  outline: ({ spec: { suspend, runtimeRef }, status }) => ({
    podSets: [],
    state: stateOf(status.conditions, suspend),
    complaints: complaintsIn(status.conditions, /^Created$/),
    gangKeyOf: ONE_GANG,
    runtime: runtimeRef.name,
  }),
});
