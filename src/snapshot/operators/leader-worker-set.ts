import { z } from "zod";
import { conditions, optionalString } from "../objects/common.ts";
import { customResource } from "../objects/custom.ts";
import { podTemplate } from "../objects/pod.ts";
import { complaintsIn, operator, stateOf, template } from "./operator.ts";

const group = z.object({
  size: z.number().default(1),
  leaderTemplate: podTemplate.optional(),
  workerTemplate: template,
});

export const leaderWorkerSet = operator({
  apiVersion: "leaderworkerset.x-k8s.io/v1",
  plural: "leaderworkersets",
  shortName: "lws",
  podLabel: "leaderworkerset.sigs.k8s.io/name",
  controller: ["lws-controller-manager", /lws-controller/],
  schema: customResource(
    "LeaderWorkerSet",
    { replicas: z.number().default(1), startupPolicy: optionalString, leaderWorkerTemplate: group.prefault({}) },
    { conditions },
  ),
  outline: ({ metadata, spec: { replicas, startupPolicy, leaderWorkerTemplate }, status }) => {
    const { size, workerTemplate, leaderTemplate = workerTemplate } = leaderWorkerTemplate;
    return {
      podSets: [
        { name: "leader", count: replicas, template: leaderTemplate },
        { name: "worker", count: replicas * (size - 1), template: workerTemplate },
      ],
      state: stateOf(status.conditions),
      complaints: complaintsIn(status.conditions),
      // A leader is called NAME-GROUP, and its workers NAME-GROUP-INDEX.
      gangKeyOf: (podName) => podName.slice(metadata.name.length).split("-")[1] ?? "",
      staged: startupPolicy === "LeaderReady" ? "startupPolicy" : undefined,
    };
  },
});
