import type { MisfitOf } from "../../fit/misfit.ts";
import { code, say, type Text } from "../../locales/phrase.ts";
import { cardLoadsOn, cardRequestsOf, freeOn, hasRoom, memoryFor } from "../../snapshot/card-loads.ts";
import type { Node } from "../../snapshot/objects/node.ts";
import type { Pod } from "../../snapshot/objects/pod.ts";
import { amountOf } from "../../snapshot/quantity.ts";
import { sum, unique } from "../../util/collections.ts";
import { amount } from "../names.ts";
import type { Inquiry } from "../rule.ts";
import { deleting, freeing } from "./deleting.ts";
import { COST, eachContainer, editing, type Fix, type Ways, withResource } from "./fix.ts";

/** Lowers every container's request for the resource to `max`. */
function capping(resource: string, max: number, cost: number, text: Text): Fix {
  return editing(`less ${resource}`, cost, text, (spec) =>
    eachContainer(spec, (container) =>
      amountOf(resource, container.resources?.limits?.[resource]) > max
        ? withResource(container, resource, { requests: String(max), limits: String(max) })
        : container,
    ),
  );
}

export function fewerCards(resource: string, gpus: number, { isRun }: Inquiry): Fix {
  const text = say("fix.less", { amount: isRun ? code(`gpus: ${gpus}`) : amount(resource, gpus) });
  return { ...capping(resource, gpus, COST.fewerGpus, text), options: { gpus } };
}

const MIB = 2 ** 20;

export function cardWays({ sharer, lack, max, said }: MisfitOf<"card">, node: Node, inquiry: Inquiry): Ways {
  const [request] = cardRequestsOf(inquiry.pod, sharer);
  // What only the sharer's word shows cannot be tried out on the snapshot.
  if (said || !request) return [];
  const lessMemory = (most: number): Ways => {
    const text = say("shared.askLess", { amount: amount(sharer.memory, most) });
    return most > 0 && most >= request.memory / 2 && most < request.memory
      ? [[capping(sharer.memory, most, COST.fewerGpus + 1 - most / request.memory, text)]]
      : [];
  };
  if (lack === "cards" && max) return [[fewerCards(sharer.resource, max, inquiry)]];
  if (lack === "memory" && max) {
    // `8Gi` is read as eight billion of the sharer's units.
    const meant = Math.round(request.memory / (max < 1000 ? 1024 * MIB : MIB));
    const text = say("shared.noSuffix", { amount: amount(sharer.memory, meant) });
    return meant > 0 && meant <= max ? [[capping(sharer.memory, meant, COST.correction, text)]] : lessMemory(max);
  }
  if (lack !== "room") return [];
  return cardLoadsOn(node)(inquiry.snapshot.podsOn(node))
    .filter((load) => !hasRoom(load, request))
    .flatMap((load) => {
      const free = freeOn(load, "memory");
      const heldBy = (pod: Pod): number => sum(load.uses, (use) => (use.pod === pod ? use.memory : 0));
      const holders = unique(load.uses.map(({ pod }) => pod));
      const needed = Math.max(1, memoryFor(request, load.card) - free);
      return [...lessMemory(free), ...freeing(needed, holders, heldBy, (pod) => deleting(pod, inquiry))];
    });
}
