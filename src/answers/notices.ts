import type { Text } from "../locales/phrase.ts";
import type { GpuTimeStop } from "../manifests/gpu-time.ts";

/** What the bot tells a group unasked, apart from its runs' progress. A group hears each `key` once. */
export type Notice = { readonly key: string } & (
  | {
      readonly kind: "idle-gpu";
      readonly name: Text;
      readonly author?: string;
      readonly idleFor: number;
      readonly waiting: number;
    }
  | { readonly kind: "sweep-warning"; readonly names: readonly Text[]; readonly dueAt: number; readonly maxAge: number }
  | { readonly kind: "scaled-down"; readonly name: Text; readonly rule: GpuTimeStop["rule"] }
  // Its key is the id of a run that the store has lost.
  | { readonly kind: "run-lost" }
);
