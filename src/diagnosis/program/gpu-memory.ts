import { say, type Text } from "../../locales/phrase.ts";
import { sharesGpus } from "../../snapshot/gpu-hardware.ts";
import { gpusOf } from "../../snapshot/pods.ts";
import { ALIYUN, HAMI, VOLCANO } from "../../snapshot/shared-cards.ts";
import { present } from "../../util/collections.ts";
import { type Finding, you } from "../finding.ts";
import { largerGpu } from "../gpu-offers.ts";
import { holderLines } from "../holders.ts";
import { cardLines } from "./gpu-fit.ts";
import { type Explain, findingOf, migSliceOf, own, type Sighting, valuesOf } from "./sighting.ts";

// These explain a lack of GPU memory, of which a container may have only a part.

const LIMITS = [HAMI, VOLCANO, ALIYUN].flatMap(({ memory, percent }) => present(memory, percent));
/** KAI's scheduler reads these annotations. */
const FRACTIONS = ["gpu-memory", "gpu-fraction"];

/** Says what keeps the container from the card's whole memory, and how to get more. */
function shareOf(sighting: Sighting): { summary: Text; advice: Text } | undefined {
  const { container, pod, node } = sighting;
  const values = valuesOf(sighting);
  const [name, amount] =
    Object.entries(container.resources?.limits ?? {}).find(([key]) => LIMITS.includes(key)) ??
    Object.entries(pod.metadata.annotations ?? {}).find(([key]) => FRACTIONS.includes(key)) ??
    [];
  if (name) {
    const limit = own(sighting, `${name}: ${amount}`);
    return { summary: say("gpuMemory.limit", { ...values, limit }), advice: say("gpuMemory.raise", { name }) };
  }
  const slice = migSliceOf(sighting);
  if (slice)
    return { summary: say("gpuMemory.slice", { ...values, slice }), advice: say("gpuMemory.larger", { slice }) };
  if (node && sharesGpus(node)) return { summary: say("gpuMemory.shared", values), advice: say("gpuMemory.alone") };
  return undefined;
}

/** Time slices do not divide a card's memory, so any other holder may have taken it. */
function neighbourLines({ pod, node, snapshot }: Sighting): readonly Text[] {
  const others = node && sharesGpus(node) ? snapshot.podsOn(node).filter((one) => one !== pod && gpusOf(one) > 0) : [];
  return holderLines(others, snapshot);
}

/** `option` is the advice on the program's own setting, if the error points to one. */
function shortOfMemory(sighting: Sighting, summary?: Text, option?: Text): Finding {
  const share = shareOf(sighting);
  const cause = summary ?? share?.summary ?? say("cause.gpu-out-of-memory", valuesOf(sighting));
  const [advice = say("advice.gpu-out-of-memory"), ...more] = present(option, share?.advice);
  const facts = present(summary && share?.summary, ...neighbourLines(sighting), ...cardLines(sighting));
  const finding = findingOf(sighting, "gpu-out-of-memory", cause, advice, ...facts);
  const { pod, node, snapshot, hasOptions, lasted } = sighting;
  return {
    ...finding,
    remedies: [...finding.remedies, ...more.map((text) => you(text))],
    largerGpu: hasOptions && lasted !== undefined ? largerGpu(pod, node, snapshot) : undefined,
  };
}

export const gpuOutOfMemory: Explain = (sighting) =>
  shortOfMemory(sighting, undefined, sighting.name ? say("gpuMemory.lower", valuesOf(sighting)) : undefined);

export const gpuMemoryTaken: Explain = (sighting) =>
  shortOfMemory(sighting, say("cause.gpu-memory-taken"), say("advice.gpu-memory-taken"));

export const kvCache: Explain = (sighting) => {
  const values = valuesOf(sighting);
  const other = /fraction/.test(sighting.line) ? "kvCache.fraction" : "kvCache.smaller";
  return shortOfMemory(
    sighting,
    say("kvCache.summary", values),
    sighting.name ? say("kvCache.length", values) : say(other),
  );
};
