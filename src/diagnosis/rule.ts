import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Finding } from "./finding.ts";
import type { NodeFits } from "./node-fits.ts";
import type { Subject } from "./subject.ts";

export interface Inquiry extends Subject, NodeFits {
  readonly snapshot: Snapshot;
}

/** A rule reads and reports. It does no I/O and knows nothing of the other rules. */
export type Rule = (inquiry: Inquiry) => Finding | readonly Finding[] | undefined;

export const apply = (rules: readonly Rule[], inquiry: Inquiry): Finding[] =>
  rules.flatMap((rule) => rule(inquiry) ?? []);
