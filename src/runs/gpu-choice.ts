import { type GpuOffer, gpuOffers, offerList, presentOffers } from "../diagnosis/gpu-offers.ts";
import type { Defaults } from "../domain/run-spec.ts";
import { say, type Text } from "../locales/phrase.ts";
import { gpuResourceAmong } from "../snapshot/gpu-hardware.ts";
import { sizesOf, termsFor } from "../snapshot/gpu-kinds.ts";
import { wordsIn } from "../snapshot/gpu-models.ts";
import { alternativesIn, GPU_TYPE, isSlice, kindsMeeting } from "../snapshot/gpu-type.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { present, unique } from "../util/collections.ts";
import { memoize } from "../util/memoize.ts";
import { nearMiss } from "../util/near-miss.ts";

type Reach = Pick<Defaults, "nodeSelector" | "tolerations">;

/** Returns the nodes that have this type, and the name under which they offer it. A pod can ask by one name only. */
export function choiceOf(
  type: string,
  reach: Reach,
  snapshot: Snapshot,
): Pick<Defaults, "gpuNodes"> & { resource: string } {
  const offers = gpuOffers(reach, snapshot);
  const suited = kindsMeeting(type, offers);
  const resource = gpuResourceAmong(suited.map((kind) => kind.resource));
  return { resource, gpuNodes: termsFor(suited, offers) };
}

export const smallestFirst = (reach: Reach, snapshot: Snapshot): Defaults["gpuPreferences"] =>
  preferencesAmong(presentOffers(reach, snapshot));

/**
 * The scheduler scales these weights to the best free node's. Each size weighs a multiple of the next, so that the
 * smallest free card outscores an emptier node or a cached image.
 */
const preferencesAmong = memoize((offers: readonly GpuOffer[]): Defaults["gpuPreferences"] => {
  const sizes = sizesOf(offers).slice(0, -1).toReversed();
  if (sizes.length === 0) return undefined;
  const step = Math.min(4, 100 ** (1 / Math.max(1, sizes.length - 1)));
  return sizes.flatMap((size, rank) =>
    termsFor(
      offers.filter((offer) => offer.size === size),
      offers,
    ).map((nodes) => ({ weight: Math.round(step ** rank), nodes })),
  );
});

/** Kubernetes refuses an empty list of terms, so a type that nothing has asks for a label that nothing has. */
const NO_NODE = [{ key: GPU_TYPE, operator: "Exists" }];

export function gpuAffinityOf({ gpuNodes, gpuPreferences }: Defaults): object | undefined {
  if (!gpuNodes && !gpuPreferences) return undefined;
  return {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: gpuNodes && {
        nodeSelectorTerms: (gpuNodes.length > 0 ? gpuNodes : [NO_NODE]).map((one) => ({ matchExpressions: one })),
      },
      preferredDuringSchedulingIgnoredDuringExecution: gpuPreferences?.map(({ weight, nodes }) => ({
        weight,
        preference: { matchExpressions: nodes },
      })),
    },
  };
}

/** Says why no run can have this type, or nothing if one can. A cluster that is out of reach may have changed. */
export function whyNoSuchGpu(type: string, reach: Reach, snapshot: Snapshot): Text[] {
  const offers = gpuOffers(reach, snapshot);
  if (!snapshot.isCurrent || kindsMeeting(type, offers).length > 0) return [];
  if (offers.length === 0) return [say(snapshot.of("Node").covers() ? "gpuType.unlabelled" : "gpuType.unseen")];
  const meant = nearestType(type, offers);
  return present(
    say("gpuType.none", { type }),
    meant && say("missing.meant", { meant }),
    say("gpuType.offers", { offers: offerList(offers) }),
  );
}

function nearestType(type: string, offers: readonly GpuOffer[]): string | undefined {
  const names = offers.flatMap(({ name }) =>
    isSlice(wordsIn(name)) ? name : [...name.split(" ").filter((word) => /\d/.test(word) && !/GB$/i.test(word)), name],
  );
  const spellings = unique([...names, ...sizesOf(offers).map((size) => `${size}GB`)]);
  // A model that is spelt right and has too little memory is no slip.
  return alternativesIn(type)
    .map(({ words }) => words.join(" "))
    .filter((model) => model && kindsMeeting(model, offers).length === 0)
    .map((model) => nearMiss(model, spellings))
    .find(Boolean);
}
