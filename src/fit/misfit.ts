import type { Requirement, Taint } from "../model/objects/common.ts";
import type { Node } from "../model/objects/node.ts";
import type { Pod } from "../model/objects/pod.ts";
import type { Snapshot } from "../model/snapshot.ts";

/** One reason why a pod cannot be placed on a node. */
export type Misfit =
  | { readonly reason: "cordoned" }
  | { readonly reason: "taint"; readonly taint: Taint }
  | { readonly reason: "selector"; readonly requirement: Requirement; readonly actual: string | undefined }
  | {
      readonly reason: "resource";
      readonly resource: string;
      readonly requested: number;
      readonly free: number;
      readonly allocatable: number;
    };

export type MisfitOf<R extends Misfit["reason"]> = Extract<Misfit, { reason: R }>;

/** Asks one question. What is the same for every node is worked out once, before the node is given. */
export type Filter = (pod: Pod, snapshot: Snapshot) => (node: Node) => Misfit[];
