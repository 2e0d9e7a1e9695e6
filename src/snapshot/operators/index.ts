import { memoize } from "../../util/memoize.ts";
import { workflow } from "./argo.ts";
import { jobSet } from "./jobset.ts";
import { experiment, trial } from "./katib.ts";
import { inferenceService } from "./kserve.ts";
import { mpiJob, pytorchJob, tfJob, trainJob } from "./kubeflow.ts";
import { leaderWorkerSet } from "./leader-worker-set.ts";
import { notebook } from "./notebook.ts";
import type { Operator, Outline } from "./operator.ts";
import { type OtherWorkload, outlineOfOther } from "./other.ts";
import { rayCluster, rayJob, rayService } from "./ray.ts";
import { volcanoJob } from "./volcano.ts";

/** Owners come before what they own, which may have the same name. */
const operators = {
  Experiment: experiment,
  Trial: trial,
  Workflow: workflow,
  TrainJob: trainJob,
  JobSet: jobSet,
  PyTorchJob: pytorchJob,
  TFJob: tfJob,
  MPIJob: mpiJob,
  VolcanoJob: volcanoJob,
  RayService: rayService,
  RayJob: rayJob,
  RayCluster: rayCluster,
  InferenceService: inferenceService,
  LeaderWorkerSet: leaderWorkerSet,
  Notebook: notebook,
};

export type OperatorKind = keyof typeof operators;
type Objects = { [K in OperatorKind]: Parameters<(typeof operators)[K]["outline"]>[0] };

export const OPERATORS: { readonly [K in OperatorKind]: Operator<Objects[K]> } = operators;

export const isOperatorKind = (kind: string): kind is OperatorKind => Object.hasOwn(operators, kind);
export const OPERATOR_KINDS: readonly OperatorKind[] = Object.keys(operators).filter(isOperatorKind);

/** A custom resource for which an operator makes pods. */
export type CustomWorkload = Objects[OperatorKind] | OtherWorkload;

const adapted = <K extends OperatorKind>(kind: K, object: Objects[K]): Outline => OPERATORS[kind].outline(object);

export const outlineOf = memoize((workload: CustomWorkload): Outline =>
  workload.kind === "Other" ? outlineOfOther(workload) : adapted(workload.kind, workload),
);
