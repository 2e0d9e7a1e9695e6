import { z } from "zod";
import { conditions, listOf, optionalNumber, optionalString } from "../objects/common.ts";
import { customResource, maskedString } from "../objects/custom.ts";
import {
  complaintsIn,
  inWords,
  ONE_GANG,
  operator,
  type Outline,
  type PodSet,
  replicated,
  secondsAfter,
} from "./operator.ts";

const suspend = z.boolean().optional();
const workerGroup = replicated.extend({
  groupName: z.string().default("worker"),
  minReplicas: optionalNumber,
  numOfHosts: optionalNumber,
});
const cluster = z.object({ suspend, headGroupSpec: replicated.optional(), workerGroupSpecs: listOf(workerGroup) });

const podSetsOf = ({ headGroupSpec, workerGroupSpecs }: z.infer<typeof cluster>): PodSet[] => [
  ...(headGroupSpec ? [{ name: "head", count: 1, template: headGroupSpec.template }] : []),
  ...workerGroupSpecs.map(({ groupName, replicas = 0, minReplicas = 0, numOfHosts = 1, template }) => ({
    name: groupName,
    count: Math.max(replicas, minReplicas) * numOfHosts,
    template,
  })),
];

const KUBERAY = {
  apiVersion: "ray.io/v1",
  olderVersion: "ray.io/v1alpha1",
  podLabel: "ray.io/cluster",
  controller: ["kuberay-operator", /ray-operator/],
} as const;

export const rayCluster = operator({
  ...KUBERAY,
  plural: "rayclusters",
  schema: customResource("RayCluster", cluster.shape, { state: optionalString, reason: maskedString, conditions }),
  outline: ({ spec, status }) => ({
    podSets: podSetsOf(spec),
    state: spec.suspend ? "suspended" : (status.state ?? status.conditions[0]) ? "active" : "new",
    complaints: [...complaintsIn(status.conditions), ...inWords(undefined, status.reason)],
  }),
});

const JOB_STATES: Readonly<Record<string, Outline["state"]>> = {
  "": "new",
  Complete: "succeeded",
  Failed: "failed",
  ValidationFailed: "failed",
  Suspended: "suspended",
};

export const rayJob = operator({
  ...KUBERAY,
  plural: "rayjobs",
  schema: customResource(
    "RayJob",
    {
      suspend,
      shutdownAfterJobFinishes: z.boolean().optional(),
      ttlSecondsAfterFinished: z.number().default(0),
      rayClusterSpec: cluster.prefault({}),
    },
    {
      jobDeploymentStatus: optionalString,
      jobStatus: optionalString,
      endTime: optionalString,
      reason: optionalString,
      message: maskedString,
    },
  ),
  outline: ({ spec, status: { jobDeploymentStatus = "", jobStatus, endTime, reason, message } }) => {
    // Older operators call a job Complete or Running even after its program has failed.
    const ended = jobStatus === "FAILED" ? "failed" : jobStatus === "SUCCEEDED" ? "succeeded" : undefined;
    const known = (jobDeploymentStatus === "Retrying" ? undefined : ended) ?? JOB_STATES[jobDeploymentStatus];
    const state = spec.suspend && known !== "failed" && known !== "succeeded" ? "suspended" : (known ?? "active");
    return {
      podSets: podSetsOf(spec.rayClusterSpec),
      state,
      complaints: state === "failed" ? inWords(reason, message) : [],
      // The job is submitted only once every pod of its cluster is ready.
      gangKeyOf: jobDeploymentStatus === "Running" ? undefined : ONE_GANG,
      endsAt: spec.shutdownAfterJobFinishes ? secondsAfter(endTime, spec.ttlSecondsAfterFinished) : undefined,
      cleanUpBy: spec.shutdownAfterJobFinishes ? "ttlSecondsAfterFinished: 0" : "shutdownAfterJobFinishes: true",
    };
  },
});

const applications = z.record(z.string(), z.object({ status: optionalString, message: maskedString })).default({});
const serving = z.object({ applicationStatuses: applications }).prefault({});

export const rayService = operator({
  ...KUBERAY,
  plural: "rayservices",
  schema: customResource(
    "RayService",
    { rayClusterConfig: cluster.prefault({}) },
    { activeServiceStatus: serving, pendingServiceStatus: serving, conditions },
  ),
  outline: ({ spec, status }) => ({
    podSets: podSetsOf(spec.rayClusterConfig),
    state: status.conditions.length > 0 ? "active" : "new",
    complaints: [status.pendingServiceStatus, status.activeServiceStatus]
      .flatMap(({ applicationStatuses }) => Object.values(applicationStatuses))
      .flatMap(({ status: state = "", message }) => (/FAILED|UNHEALTHY/.test(state) ? inWords(state, message) : [])),
  }),
});
