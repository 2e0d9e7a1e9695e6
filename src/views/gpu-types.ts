import type { GpuOffer } from "../diagnosis/gpu-offers.ts";
import { joined, say, type Text } from "../locales/phrase.ts";
import { sizesOf } from "../snapshot/gpu-kinds.ts";
import { kindsMeeting } from "../snapshot/gpu-type.ts";
import { groupBy, present } from "../util/collections.ts";

const squeezed = (text: string): string => text.toLowerCase().replaceAll(/[\s_-]/g, "");

/** Suggests the models and then the sizes. After a comma, it completes the last part of the list. */
export function gpuTypeSuggestions(typed: string, offers: readonly GpuOffer[]): { label: Text; value: string }[] {
  const earlier = typed.split(",").map((part) => part.trim());
  const last = earlier.pop() ?? "";
  // A label that comes back in place of its value must match nothing, or it would be taken for a type.
  const meeting = last.includes("·") ? [] : kindsMeeting(last, offers);
  const models = [...groupBy(offers, ({ name }) => name)].map(([name, same]) => ({
    name,
    isMet: same.some((offer) => meeting.includes(offer)),
    notes: present<Text>(
      same[0].size !== undefined && say("gpuType.size", { size: same[0].size }),
      same.every(({ perNode }) => perNode === 0) && say("gpuType.onDemand"),
    ),
  }));
  const sizes = sizesOf(offers).map((size) => ({ name: `${size}GB`, isMet: false, notes: [say("gpuType.atLeast")] }));
  return [...models, ...sizes]
    .filter(({ name, isMet }) => !earlier.includes(name) && (isMet || squeezed(name).includes(squeezed(last))))
    .map(({ name, notes }) => {
      const value = [...earlier, name].join(",");
      return { value, label: joined(" · ", value, ...notes) };
    });
}
