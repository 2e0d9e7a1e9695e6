import type { Requirement, Taint } from "../snapshot/objects/common.ts";
import type { Node } from "../snapshot/objects/node.ts";
import type { Pod } from "../snapshot/objects/pod.ts";
import type { Sharer } from "../snapshot/shared-cards.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

interface Unmet {
  readonly requirement: Requirement;
  readonly actual: string | undefined;
}

/** One reason why a pod cannot be placed on a node. */
export type Misfit =
  | { readonly reason: "cordoned" }
  | { readonly reason: "taint"; readonly taint: Taint }
  | ({ readonly reason: "selector" } & Unmet)
  | { readonly reason: "port"; readonly port: string; readonly other: Pod }
  | {
      readonly reason: "resource";
      readonly resource: string;
      readonly requested: number;
      readonly free: number;
      readonly allocatable: number;
    }
  | {
      readonly reason: "card";
      readonly sharer: Sharer;
      /** Only `room` comes free by itself. `size` means too large in a way that cannot be told more exactly. */
      readonly lack: "room" | "cards" | "memory" | "size" | "type" | "health" | "unregistered" | "quota";
      /** The most cards, or memory on a card, that the node could give. */
      readonly max?: number;
      /** The sharer's own message, if the misfit is its word and was not worked out. */
      readonly said?: string;
    }
  | { readonly reason: "one-share"; readonly resource: string }
  | {
      readonly reason: "claim";
      readonly claim: string;
      readonly state: "missing" | "terminating" | "unbound" | "in-use";
    }
  | ({ readonly reason: "volume"; readonly claim: string } & Unmet)
  | {
      readonly reason: "spread";
      readonly topologyKey: string;
      readonly maxSkew: number;
      /** This is undefined if the node lacks the label. */
      readonly domain?: string;
      readonly count: number;
      readonly emptiest?: { readonly domain: string; readonly count: number };
    }
  | {
      readonly reason: "affinity";
      /** `repelled` means that the rule is the other pod's. */
      readonly rule: "near" | "apart" | "repelled";
      readonly topologyKey: string;
      readonly selector: string;
      readonly other?: Pod;
    }
  | { readonly reason: "device-object"; readonly kind: string; readonly name: string }
  | { readonly reason: "device-elsewhere"; readonly claim: string }
  | {
      readonly reason: "device";
      readonly deviceClass: string;
      readonly requested: number;
      readonly free: number;
      readonly allocatable: number;
    };

export type MisfitOf<R extends Misfit["reason"]> = Extract<Misfit, { reason: R }>;

export type NodeCheck = (node: Node) => readonly Misfit[];

/**
 * A filter checks one constraint. It does the work common to all nodes once, and returns undefined if no node can fail.
 */
export type Filter = (pod: Pod, snapshot: Snapshot) => NodeCheck | undefined;

export const ANY_NODE: NodeCheck = () => [];

export function allOf(checks: readonly (NodeCheck | undefined)[]): NodeCheck {
  const active = checks.filter((check): check is NodeCheck => check !== undefined && check !== ANY_NODE);
  if (active.length === 0) return ANY_NODE;
  return (node) => {
    const misfits: Misfit[] = [];
    for (const check of active) for (const misfit of check(node)) misfits.push(misfit);
    return misfits;
  };
}
